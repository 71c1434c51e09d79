from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from apps.ops.backups.restoring import restore_backup


class Command(BaseCommand):
    help = "Fill an installation that has no user yet from a file that `backup` wrote."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> str:
        return f"Restored {file} ({restore_backup(file)})."
