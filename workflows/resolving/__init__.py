"""What merging does with each kind of reading: a complete intent, or a question back."""
