"""Exchange rates: the ECB's history, and those that a chat states."""
