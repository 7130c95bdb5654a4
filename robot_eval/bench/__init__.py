"""Our engines and their peers, raced on the same prompts in one run."""
