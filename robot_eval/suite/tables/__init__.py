"""Suites that come from spreadsheets."""
