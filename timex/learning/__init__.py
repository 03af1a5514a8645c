"""Learns a rule base from annotated text."""
