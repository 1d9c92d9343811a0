"""Text to meaning. The engine here holds no English: that is all in `en`."""
