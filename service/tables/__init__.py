"""Tables as they are stored and found, and what is kept beside each."""
