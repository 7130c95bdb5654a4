"""Settings, the records that nodes exchange, errors and hashes."""
