"""What a page is sent about a table, a replay or a question."""
