"""Faces as Roman numerals, with N for zero."""

from apps.figures.faces.style import CharacterFaces

UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


class Roman(CharacterFaces):
    key = "roman"
    characters = ("N", *UNITS[1:], *(f"X{unit}" for unit in UNITS[:6]))

    def note(self, size: int) -> str:
        return self.wording.say("faces_note_roman", last=self.name(size))
