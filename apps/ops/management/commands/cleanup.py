from typing import Any

from django.core.management.base import BaseCommand

from apps.ops.cleanup import clean_up


class Command(BaseCommand):
    help = "Remove old exports and stale temporary files now. Beat has this done every hour."

    def handle(self, *args: Any, **options: Any) -> str:
        return str(clean_up())
