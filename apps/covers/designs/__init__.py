"""The cover designs. Each takes the sheet and gives what is drawn on it."""
