"""Faces as the numbers 0 to 15."""

from apps.figures.faces.style import FACES, CharacterFaces


class Numbers(CharacterFaces):
    label = "Numbers"
    characters = tuple(str(face) for face in range(FACES))

    def note(self, size: int) -> str:
        return f"The faces start at 0 and run to {size}. A 0 is a face like any other."
