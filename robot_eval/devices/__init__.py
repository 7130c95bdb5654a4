"""Memory, temperature, clock and power readings."""
