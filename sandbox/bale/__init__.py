"""The sandbox's Bale: the same people and chats, behind Bale's smaller API and its Markdown."""
