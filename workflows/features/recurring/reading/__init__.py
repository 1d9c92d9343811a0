"""Reading a wish to have something happen regularly."""
