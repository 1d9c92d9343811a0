"""What outlasts a conversation: memories, assets, highlights and the conversations themselves."""
