"""Starts the commands that need Django."""

from django.core.management import execute_from_command_line


def main(arguments: list[str]) -> int:
    execute_from_command_line(["dominopress", *arguments])
    return 0
