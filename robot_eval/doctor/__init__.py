"""Checks that tell a broken integration from a weak model. `checkup` runs them all."""
