"""An arm: its prompts, its readers, its orders and the trace of an answer."""
