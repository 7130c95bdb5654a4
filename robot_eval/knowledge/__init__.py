"""Documents, cut into passages and searched."""
