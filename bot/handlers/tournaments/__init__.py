"""Holding a tournament, playing in one, and the roll of honour."""
