"""Makes a user with a workspace of their own, and prints an API token."""

from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from apps.accounts.tokens import issue_token
from apps.accounts.users import add_user


class Command(BaseCommand):
    help = "Make a user with a workspace of their own, and print an API token."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", metavar="NAME")
        parser.add_argument("--admin", action="store_true", help="make them a site admin")
        parser.add_argument("--email", default="", help="for notifications and password resets")

    def handle(self, *args: Any, **options: Any) -> None:
        user, workspace = add_user(options["name"], admin=options["admin"], email=options["email"])
        self.stdout.write(issue_token(user, workspace, "Made by adduser"))
