"""What can be done with a book. Callers check permissions; these raise `Refusal`."""
