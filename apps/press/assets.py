"""The pictures that a book's settings refer to."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from apps.typesetting.pictures.pack import FacePack, Picture


@dataclass(frozen=True)
class Assets:
    """`packs` is keyed by each section's `images` setting."""

    packs: Mapping[str, FacePack] = field(default_factory=dict)
    cover_picture: Picture | None = None
