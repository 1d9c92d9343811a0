"""How dates, rows and questions are put into words, for replies, memory and prompts."""
