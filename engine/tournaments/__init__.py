"""Tournaments without people or time: seeds and results in, pairings and standings out."""
