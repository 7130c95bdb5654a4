"""Calls to a model: their policy, budgets, scheduler and stored replies."""
