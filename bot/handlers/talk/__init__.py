"""Talking to one's opponent, and keeping one away."""
