"""Stops, and the rule that reads a plain one without any model."""
