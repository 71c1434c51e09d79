"""What the editor asks of a game, beyond what the declarations of its section's settings say."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from apps.refusal import Refusal

# A section as a draft holds it: unchecked, and without the settings left at their defaults.
DraftSection = Mapping[str, Any]
_OF_PICTURES = ("images", "picture_set", "pictures", "coloring")


class Editing:
    """These answers suit any game. A game overrides those that it has more to say about."""

    # The settings that lead a section's form, in order.
    first: ClassVar[tuple[str, ...]] = ("count", "per_page")
    # The settings that change how its pages look, and not its puzzles.
    look: ClassVar[tuple[str, ...]] = (
        *("faces", *_OF_PICTURES),
        *("per_page", "answers_per_page", "write_in"),
    )
    # Settings that mean something only while another in their section has a certain value.
    shown_when: ClassVar[Mapping[str, str]] = dict.fromkeys(_OF_PICTURES, "faces=images")
    # The setting that holds the publisher's own puzzles.
    own_puzzles: ClassVar[str] = ""
    # Settings that choose which puzzles are generated, and so mean nothing beside those.
    only_for_generating: ClassVar[tuple[str, ...]] = ()
    # Settings that show best on one puzzle, and its index in the section.
    shown_on: ClassVar[Mapping[str, int]] = {}

    def choices(self, key: str) -> Mapping[str, str] | None:
        """Each value and its label, where the setting's declaration does not give them."""
        return None

    def legend(self) -> Mapping[str, str]:
        """What each of its levels means."""
        return {}

    def renamed_levels(self, section: DraftSection) -> list[str]:
        """What the newest format would call the level of a section of format 1, if otherwise."""
        return []

    def shapes_puzzles(self, section: DraftSection, key: str) -> bool:
        """Whether another value of this setting would give the section other puzzles."""
        return key in self.only_for_generating and not section.get(self.own_puzzles)

    def following(self, last: DraftSection) -> dict[str, Any]:
        """The settings of a section that is added after `last`, besides its look and count."""
        return {}

    def akin(self, section: Any) -> dict[str, Any]:
        """The settings that generate puzzles to go with those of a checked section."""
        return {}

    def drawing(self, section: DraftSection, key: str) -> str:
        """A setting's chosen value, as a mask that the publisher can change cell by cell."""
        raise Refusal("That section has no shape to draw.")

    def fixes(
        self, refusal: Refusal, sections: Mapping[str, DraftSection]
    ) -> Iterator[tuple[str, dict[str, Any]]]:
        """A label and changes for each way out that the refusal does not offer itself.

        `sections` are the book's sections of this game, by their paths.
        """
        return iter(())
