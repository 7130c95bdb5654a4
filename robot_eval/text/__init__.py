"""Numbers, units, words and sentences, read one way for every caller."""
