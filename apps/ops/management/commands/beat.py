from argparse import SUPPRESS, ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from apps.ops import supervisor


class Command(BaseCommand):
    help = "Run Celery beat, which has lost jobs sent again and old files cleared away."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--supervised", action="store_true", help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        from apps.ops.timer import run_beat

        if options["supervised"]:
            supervisor.follow_parent()
        with supervisor.until_stopped():
            run_beat()
