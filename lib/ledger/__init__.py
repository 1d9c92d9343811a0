"""A chat's transactions, the queries over them and the undo journal."""
