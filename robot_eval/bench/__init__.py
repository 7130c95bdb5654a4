"""Our engines and their peers, timed on the same prompts in one run."""
