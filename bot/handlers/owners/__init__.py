"""The owners' commands. For anyone else they do not exist."""
