"""Sweeps over an arm's settings."""
