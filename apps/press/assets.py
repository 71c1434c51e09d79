"""The pictures and files that a book's settings refer to."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from apps.figures.ownfiles.model import OwnFiles, facts_of, stored_file
from apps.figures.pictures.pack import FacePack, Picture
from apps.press.archives import zipped


@dataclass(frozen=True)
class Assets:
    """`packs` is keyed by each section's `images` setting, and `files` by their names."""

    packs: Mapping[str, FacePack] = field(default_factory=dict)
    cover_picture: Picture | None = None
    files: OwnFiles = field(default_factory=dict)

    def to_zip(self) -> bytes:
        """A snapshot, kept with an edition so that later changes to a pack cannot alter it."""
        pictures = [picture for pack in self.packs.values() for picture in pack.pictures]
        pictures += [self.cover_picture] if self.cover_picture else []
        index: dict[str, object] = {
            "names": [picture.name for picture in pictures],
            "packs": [[key, pack.name, len(pack.pictures)] for key, pack in self.packs.items()],
        }
        files = [(str(number), picture.data) for number, picture in enumerate(pictures)]
        if self.files:
            index["files"] = [[key, file.name, facts_of(file)] for key, file in self.files.items()]
            files += [(f"file-{n}", file.data) for n, file in enumerate(self.files.values())]
        return zipped([("index.json", json.dumps(index).encode()), *files])

    @classmethod
    def from_zip(cls, data: bytes) -> "Assets":
        with ZipFile(BytesIO(data)) as archive:
            index = json.loads(archive.read("index.json"))
            pictures = (
                Picture.stored(name, archive.read(str(number)))
                for number, name in enumerate(index["names"])
            )
            packs = {
                key: FacePack(tuple(islice(pictures, count)), name)
                for key, name, count in index["packs"]
            }
            files = {
                key: stored_file(name, archive.read(f"file-{number}"), facts)
                for number, (key, name, facts) in enumerate(index.get("files", ()))
            }
            return cls(packs, next(pictures, None), files)
