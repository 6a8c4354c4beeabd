"""What lies between a bot and the chats: bodies, updates, limits, the line and its faults."""
