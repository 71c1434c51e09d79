"""Book-file data in, a checked `BookSpec` out.

Each setting is declared once, here, with its title and description. The forms, the API and the
settings reference are all generated from these declarations.
"""
