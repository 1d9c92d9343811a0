"""One turn of a conversation: a Message in, a Reply out."""
