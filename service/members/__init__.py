"""People, their ratings and their groups' leagues, and forgetting them."""
