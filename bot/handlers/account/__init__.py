"""Greetings, settings, records and privacy."""
