"""Faces as the numbers 0 to 15."""

from apps.figures.faces.style import FACES, CharacterFaces


class Numbers(CharacterFaces):
    key = "numbers"
    characters = tuple(str(face) for face in range(FACES))

    def note(self, size: int) -> str:
        return self.wording.say("faces_note_numbers", last=self.name(size))
