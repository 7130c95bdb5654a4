"""An arm: routing, prompts and the trace of an answer."""
