"""A site: its robots, places, zones and actions, and the words for them."""
