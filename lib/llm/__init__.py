"""A language model behind an OpenAI-compatible server: what it is told, and what it may say."""
