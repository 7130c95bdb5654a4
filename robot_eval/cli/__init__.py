"""Thin command shells."""
