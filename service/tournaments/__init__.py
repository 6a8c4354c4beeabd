"""Tournaments as a group holds them: people, matches and deadlines around a draw."""
