"""Tokens in, tokens out: language models and small encoders."""
