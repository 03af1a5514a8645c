"""Annotated documents, in and out, with a module for each format."""
