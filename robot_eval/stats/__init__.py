"""Intervals, contrasts and power. Numbers in, numbers out."""
