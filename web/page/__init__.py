"""What a browser loads: the pages, their words and the wood of the board."""
