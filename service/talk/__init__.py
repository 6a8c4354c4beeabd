"""What the two players of a table say to each other, and their reports of it."""
