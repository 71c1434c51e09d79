import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from apps.ops.backups.writing import write_backup


class Command(BaseCommand):
    help = "Write every row and file to one zip. The site may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="such as backup.zip")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        written = write_backup(file)
        self.stdout.write(f"Wrote {file} ({written.contents}).")
        if written.faults:
            self.stderr.write("\n".join([*written.faults, "All else is in the backup."]))
            sys.exit(1)
