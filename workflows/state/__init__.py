"""What the steps of a turn hand to each other, and what a feature plugs into."""
