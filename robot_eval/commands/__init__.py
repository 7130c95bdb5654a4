"""The site, its actions, and the way from a model's words to a checked command."""
