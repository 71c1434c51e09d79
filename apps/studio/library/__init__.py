"""The pages around the editor: new books, projects, face packs and pasted boards."""
