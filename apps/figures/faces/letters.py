"""Faces as the letters A to P."""

from string import ascii_uppercase

from apps.figures.faces.style import FACES, CharacterFaces


class Letters(CharacterFaces):
    label = "Letters"
    characters = tuple(ascii_uppercase[:FACES])

    def note(self, size: int) -> str:
        return f"The faces are the letters A to {self.name(size)}, in place of numbers."
