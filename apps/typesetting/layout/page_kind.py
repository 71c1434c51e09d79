"""What a page is for."""

from enum import StrEnum


class PageKind(StrEnum):
    BLANK = "blank"
    TITLE = "title"
    COPYRIGHT = "copyright"
    DEDICATION = "dedication"
    CONTENTS = "contents"
    INTRODUCTION = "introduction"
    RULES = "rules"
    TACTICS = "tactics"
    WORKED_EXAMPLE = "worked-example"
    OPENER = "opener"
    PUZZLES = "puzzles"
    SCORE_SHEET = "score-sheet"
    HINTS = "hints"
    ANSWERS_OPENER = "answers-opener"
    ANSWERS = "answers"
    ADDED = "added"
    ABOUT = "about"
    ALSO_BY = "also-by"
