"""Domino Solitaire's sections in the editor."""

from apps.games.editing import Editing


class SolitaireEditing(Editing):
    first = ("variant", "grade", "count", "per_page")
    look = (*Editing.look, "tick_boxes", "move_list")
    only_for_generating = ("variant", "grade", "grading")
