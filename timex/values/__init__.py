"""Says what an expression means. Knows nothing of rules."""
