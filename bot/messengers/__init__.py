"""What is particular to one messenger: its calls, markup, links and errors."""
