"""From a voice note to its words."""
