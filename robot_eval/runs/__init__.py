"""A run's schedule, manifest, journal, bag and summary."""
