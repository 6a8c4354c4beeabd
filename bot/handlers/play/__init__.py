"""Starting, playing, finding and watching games."""
