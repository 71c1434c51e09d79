"""What the editor's buttons do to a draft. Each changes the data that it is given, in place."""

import json
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from django.core.files.uploadedfile import UploadedFile

from apps import limits
from apps.accounts.models import User, Workspace
from apps.book.parsing import with_changes
from apps.digits import typed_number
from apps.dominosa.shapes import shape_for
from apps.figures.pictures.reading import read_cover_picture, read_pictures
from apps.games.registry import DEFAULT_GAME
from apps.plaintext import decode
from apps.press.fitting import fit_to_pages
from apps.press.manuscripts import manuscript_of
from apps.press.rules import check_book
from apps.projects.packs import add_cover_picture, assets_for, create_pack
from apps.refusal import Refusal
from apps.studio.editor.controls import control_at, controls_of, section_table
from apps.studio.uploads import pack_name_for, read_upload, read_uploads

NEW_SECTION_COUNT = 20
_NEXT_LEVEL = {"trivial": "basic", "basic": "hard", "hard": "extreme"}
_LOOK = ("faces", "images", "per_page", "answers_per_page", "tile_stack", "labels", "write_in")
# A new section is like the one before it.
_CARRIED_OVER = ("size", "count", *_LOOK)


@dataclass(frozen=True)
class Outcome:
    """`focus` is the id of the element to go to. A `note` is shown with an Undo button."""

    focus: str = ""
    note: str = ""


@dataclass
class Draft:
    workspace: Workspace
    data: dict[str, Any]
    user: User

    def act(self, action: str, argument: str) -> Outcome:
        actions: dict[str, Callable[[str], Outcome]] = {
            "add": self.add_section,
            "copy": self.copy_section,
            "up": lambda index: self.move_section(index, -1),
            "down": lambda index: self.move_section(index, 1),
            "remove": self.remove_section,
            "share": self.share_look,
            "draw": self.draw_shape,
            "fix": self.apply_fix,
            "fit": self.fit,
        }
        return actions[action](argument) if action in actions else Outcome()

    @property
    def sections(self) -> list[dict[str, Any]]:
        return self.data["sections"]

    def add_section(self, kind: str) -> Outcome:
        table = section_table({"kind": kind})
        section: dict[str, Any] = {"count": NEW_SECTION_COUNT}
        if table is not DEFAULT_GAME.settings:
            section["kind"] = kind
        if alike := [each for each in self.sections if section_table(each) is table]:
            section |= {key: alike[-1][key] for key in _CARRIED_OVER if key in alike[-1]}
            if level := controls_of(table).get("difficulty"):
                last = alike[-1].get("difficulty", level.default)
                section["difficulty"] = _NEXT_LEVEL.get(last, last)
        return self._insert(len(self.sections), section)

    def copy_section(self, index: str) -> Outcome:
        place = self._place(index)
        return self._insert(place + 1, deepcopy(self.sections[place]))

    def move_section(self, index: str, step: int) -> Outcome:
        place = self._place(index)
        new_place = min(max(place + step, 0), len(self.sections) - 1)
        self.sections.insert(new_place, self.sections.pop(place))
        return Outcome(f"{'up' if step < 0 else 'down'}-{new_place}")

    def remove_section(self, index: str) -> Outcome:
        place = self._place(index)
        del self.sections[place]
        return Outcome(f"add-{DEFAULT_GAME.kind}", f"Section {place + 1} is removed.")

    def share_look(self, index: str) -> Outcome:
        """Give the faces and layout of one section to the others of its game."""
        place = self._place(index)
        model = self.sections[place]
        look = {key: model[key] for key in _LOOK if key in model}
        for section in self.sections:
            if section_table(section) is section_table(model):
                for key in _LOOK:
                    section.pop(key, None)
                section |= deepcopy(look)
        return Outcome(f"share-{place}", f"The other sections now look like section {place + 1}.")

    def draw_shape(self, index: str) -> Outcome:
        """Turn a named shape into a mask, for the publisher to change cell by cell."""
        place = self._place(index)
        section = self.sections[place]
        controls = controls_of(section_table(section))
        if "shape" not in controls:
            raise Refusal("That section has no shape to draw.", "sections")
        size = section.get("size", controls["size"].default)
        if str(size) not in controls["size"].choices:
            raise Refusal("Choose a size first.", f"sections.{place}.size")
        try:
            shape = shape_for(int(size), section.get("shape", "rectangle"))
        except Refusal:
            shape = shape_for(int(size), "rectangle")
        section["shape"] = shape.mask
        return Outcome(f"pick-sections.{place}.shape")

    def apply_fix(self, encoded: str) -> Outcome:
        try:
            fix = json.loads(encoded)
        except (ValueError, RecursionError):
            fix = None
        if not fix or not isinstance(fix, dict) or not all(map(self._has_setting, fix)):
            raise Refusal("That suggestion no longer fits the book. Change the setting by hand.")
        self.data = with_changes(self.data, fix)
        return Outcome(next(iter(fix)), "The suggestion is applied.")

    def fit(self, typed: str) -> Outcome:
        if not (pages := typed_number(typed.strip(), 5)):
            raise Refusal("Type the number of pages to fill, such as 110.", "fit")
        try:
            spec = check_book(self.data)
        except Refusal:
            raise Refusal(
                "Put the marked settings right first, then fit the book.", "fit"
            ) from None
        try:
            fitted = fit_to_pages(spec, assets_for(self.workspace, spec).packs, pages)
        except Refusal as refusal:
            raise Refusal(refusal.message, "fit") from None
        for section, settled in zip(self.sections, fitted.sections, strict=True):
            if settled.count is not None:
                section["count"] = settled.count
        before, after = (len(manuscript_of(each).recipes) for each in (spec, fitted))
        change = "as before" if before == after else f"in place of {before:,}"
        return Outcome("fit-button", f"{after:,} puzzles fit in {typed} pages, {change}.")

    def take_upload(self, path: str, uploads: Sequence[UploadedFile]) -> Outcome:
        control, upload = control_at(path, self.data), uploads[0]
        note = f"{upload.name} is loaded."
        try:
            if control and control.widget == "boards":
                text = decode(read_upload(upload, limits.BOARD_FILE_BYTES))
                # The file says how many boards there are; a count left over would cut it short.
                changes = {path: text, path.removesuffix("boards") + "count": None}
            elif control and control.widget == "cover-picture":
                data = read_upload(upload, limits.PICTURE_BYTES)
                picture = read_cover_picture(upload.name or "picture", data)
                changes = {path: str(add_cover_picture(self.workspace, picture, self.user).pk)}
            elif control and control.widget == "face-pack":
                pictures = read_pictures(read_uploads(uploads))
                pack = create_pack(self.workspace, pack_name_for(uploads), pictures, self.user)
                changes = {path: str(pack.pk)}
                note = f"Saved as the face pack “{pack.name}”."
            else:
                raise Refusal("This setting does not take a file.")
        except Refusal as refusal:
            raise Refusal(refusal.message, path) from None
        self.data = with_changes(self.data, changes)
        return Outcome(path, note)

    def _has_setting(self, path: str) -> bool:
        return control_at(path, self.data) is not None

    def _place(self, index: str) -> int:
        if index not in map(str, range(len(self.sections))):
            raise Refusal("That section is no longer in the book.", "sections")
        return int(index)

    def _insert(self, place: int, section: dict[str, Any]) -> Outcome:
        if len(self.sections) >= limits.SECTIONS_PER_BOOK:
            raise Refusal(
                f"A book holds at most {limits.SECTIONS_PER_BOOK} sections. Remove one first.",
                "sections",
            )
        self.sections.insert(place, section)
        return Outcome(f"sections.{place}.count")
