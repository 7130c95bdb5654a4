"""One module per measure, and the kinds of failure."""
