"""The commands that need no database. Arguments in, results on standard output."""
