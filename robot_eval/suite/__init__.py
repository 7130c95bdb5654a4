"""Items, their files, and their overlap with training data."""
