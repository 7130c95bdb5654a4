"""A run on disk: its folder, manifest, journal and bag."""
