"""Turns tokens into expressions: a small engine, and productions for points, clocks, lengths, sets and ranges."""
