"""A table from its challenge to its end: how it is kept, and who changes it."""
