"""Voice notes and receipts: what was heard or read goes through the turn, and is confirmed."""
