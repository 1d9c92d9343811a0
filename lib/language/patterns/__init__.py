"""The one notation in which a language writes its rules, marks and frames, and its matcher."""
