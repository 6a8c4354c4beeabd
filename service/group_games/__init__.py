"""Games for a whole group, built on ordinary matches: the winner stays, and teams that vote."""
