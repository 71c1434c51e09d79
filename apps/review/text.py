"""What people type in comments and notes."""

import unicodedata

from apps import limits
from apps.refusal import Refusal


def clean_text(text: str, setting: str) -> str:
    """Without the control characters and half characters that a database will not store."""
    lines = "\n".join(text.expandtabs(1).splitlines())
    kept = "".join(c for c in lines if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs"))
    if len(kept := kept.strip()) > limits.COMMENT_LENGTH:
        raise Refusal(
            f"This has {len(kept):,} characters. Use at most {limits.COMMENT_LENGTH:,}.", setting
        )
    return kept
