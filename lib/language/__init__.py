"""Text to meaning, in any language. Its words are data, in `lib.languages`."""
