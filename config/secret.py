"""Secrets that are made on first use and kept in a file."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path


def kept_secret(path: Path) -> str:
    """The secret in `path`, made now if there is none. Racing processes all get the same one."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            # Unlike a rename, a link never replaces the secret of a process that came first.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()


if __name__ == "__main__":
    # For docker-compose.yml. PostgreSQL reads the file as another user, in a volume of their own.
    shared = Path(sys.argv[1])
    kept_secret(shared)
    shared.chmod(0o644)
