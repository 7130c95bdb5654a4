"""The kinds of arm. Each is one module here, and one entry of `registry.KINDS`."""
