"""What a check reports."""

from dataclasses import dataclass
from enum import StrEnum


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    remedy: str = ""


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def note(text: str, remedy: str = "") -> Finding:
    return Finding(Verdict.NOTE, text, remedy)


def failed(text: str, remedy: str) -> Finding:
    return Finding(Verdict.FAILED, text, remedy)
