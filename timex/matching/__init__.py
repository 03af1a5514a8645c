"""Finds the extents of time expressions. Knows nothing of dates."""
