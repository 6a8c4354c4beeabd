"""/table and /team."""
