"""What happened when: a text's dates and ranges, each with its sentence."""
