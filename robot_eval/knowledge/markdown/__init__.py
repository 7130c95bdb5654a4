"""Markdown and its dialects, reduced to what the reader of the built site sees."""
