"""When a turn's time runs."""
