"""The graph's description, what is staged before it starts, and its two starters."""
