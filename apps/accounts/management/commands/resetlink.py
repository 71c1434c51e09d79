"""Prints a link at which a user chooses a new password."""

from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from apps.accounts.models import User
from apps.accounts.passwords import reset_path
from apps.accounts.users import find_user
from apps.refusal import Refusal

NAMES_SHOWN = 10


class Command(BaseCommand):
    help = "Print a one-time link at which a user chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument(
            "--url",
            default=settings.SITE_URL,
            help="the address of the site (default: DOMINOPRESS_URL, or where `serve` last ran)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        user = find_user(options["name"])
        if user is None:
            names = User.objects.order_by("id").values_list("username", flat=True)[:NAMES_SHOWN]
            hint = f"The users include: {', '.join(names)}." if names else "Run `serve` to add one."
            raise Refusal(f"There is no user named {options['name']!r}. {hint}", "NAME")
        self.stdout.write(options["url"].rstrip("/") + reset_path(user))
