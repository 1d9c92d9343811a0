"""`outlay doctor`: checks the set-up, changes nothing, and gives a cure for each thing amiss."""
