"""Chooses the lines that are most worth correcting."""
