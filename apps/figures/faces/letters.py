"""Faces as the letters A to P."""

from string import ascii_uppercase

from apps.figures.faces.style import FACES, CharacterFaces


class Letters(CharacterFaces):
    key = "letters"
    characters = tuple(ascii_uppercase[:FACES])

    def note(self, size: int) -> str:
        return self.wording.say("faces_note_letters", last=self.name(size))
