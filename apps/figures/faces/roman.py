"""Faces as Roman numerals, with N for zero."""

from apps.figures.faces.style import CharacterFaces

UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


class Roman(CharacterFaces):
    label = "Roman numerals"
    characters = ("N", *UNITS[1:], *(f"X{unit}" for unit in UNITS[:6]))

    def note(self, size: int) -> str:
        return (
            "The faces are Roman numerals, and start at zero. The Romans had no numeral for it, "
            f"so zero is N, for “nulla”; then come I to {self.name(size)}."
        )
