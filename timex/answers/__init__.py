"""Answers for a whole sentence, as last passes over the tagger's results: `schedule` and `periods`."""
