"""How long a turn may take, when its time runs, and what happens when it has run out."""
