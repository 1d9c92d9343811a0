"""`outlay doctor`: checks the set-up, changes no data, and gives a cure for each thing amiss."""
