"""The word tables, numerals and numeric formats: all that turns folded text into tokens."""
