"""People, their chats and their messages."""
