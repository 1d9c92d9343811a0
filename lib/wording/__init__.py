"""How dates, rows and questions are put into English, for replies, memory and prompts."""
