"""The games as pages see them: a section goes in; labels, figures and lessons come out."""
