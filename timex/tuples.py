"""A quicker way to make the named tuples that are made for every expression."""

made = tuple.__new__
"""Takes the class and a tuple of all its fields, in half the time that calling the class takes."""
