"""Book-file data in, a `BookSpec` out: the shape of a book's settings, and nothing else.

Each setting is declared once, with its title and description. The forms, the API and the settings
reference are all generated from these declarations. Whether a book can be made today is judged in
`apps.press.rules` when it starts, so settings that were stored always read.
"""
