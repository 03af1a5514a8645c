"""Chooses, from the text around each expression, which reading it has and what it is counted from."""
