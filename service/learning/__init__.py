"""The tutor, puzzles, and what keeps the coach out of rated matches."""
