"""The list that goes into a zip with a book's pictures, so that they come back as they left.

A file's name in the zip must sort into place and suit any disk, so it cannot be the picture's own
name, which hints print. And a picture that was cleaned twice would lose a little each time.
"""

from io import BytesIO

from PIL import Image
from pydantic import BaseModel, ValidationError

from apps.figures.pictures.cleaning import open_flat
from apps.figures.pictures.inking import encode
from apps.figures.pictures.pack import Picture
from apps.refusal import Refusal

FILE_NAME = "pictures.json"


class Exported(BaseModel):
    """The real name of each pack and picture, by its path beside the book file."""

    dominopress_names: dict[str, str]

    @classmethod
    def read(cls, data: bytes | None) -> "Exported":
        # Another program's file of the same name is none of our business.
        if data is None or b"dominopress_names" not in data:
            return cls(dominopress_names={})
        try:
            return cls.model_validate_json(data)
        except ValidationError:
            raise Refusal(f"{FILE_NAME} is damaged. Export the book again, or remove it.") from None

    def name_of(self, path: str) -> str:
        return "".join(filter(str.isprintable, self.dominopress_names.get(path, "")))

    def restored(self, path: str, cleaned: Picture, data: bytes, longest_px: int) -> Picture:
        """`cleaned` is `data` read as any upload is. It stands if the file was replaced since."""
        if not (name := self.name_of(path)):
            return cleaned
        with Image.open(BytesIO(data)) as image:
            has_notes = any(not str(key).startswith("jfif") for key in image.info)
            if has_notes or image.mode != "RGB" or max(image.size) > longest_px:
                return Picture(name, cleaned.data, cleaned.width, cleaned.height)
        pixels, is_jpeg = open_flat(name, data, longest_px)
        return Picture(name, data if is_jpeg else encode(pixels, as_jpeg=False), *pixels.size)
