"""The secret in a link or a token. Only its digest is stored."""

import hashlib
import secrets


def new_key() -> str:
    # Hexadecimal, so that a double click selects all of it and no mail program cuts it short.
    return secrets.token_hex(24)


def digest(key: str) -> str:
    """A fast hash is enough: unlike a password, 192 random bits cannot be guessed."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
