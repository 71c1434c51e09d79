"""The page types. Each takes the plan and gives the marks that print it."""
