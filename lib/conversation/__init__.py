"""What a conversation remembers, and how a message builds on it."""
