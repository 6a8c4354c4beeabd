"""The coach: hints, reviews, past matches, puzzles and the tutor."""
