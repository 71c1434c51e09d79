"""Runs one command, and turns a refusal into one message and exit status 2."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from apps.refusal import Refusal

COMMANDS = ("generate", "solve", "build", "batch", "preflight", "solitaire", "wording")
REFUSED = 2
INTERRUPTED = 130


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message.removeprefix('argument ').rstrip('.')}. See {self.prog} --help.")


def main(argv: Sequence[str]) -> int:
    """`argv` starts with the command's name."""
    name, *arguments = argv
    command = import_module(f"apps.cli.{name}")
    parser = _Parser(prog=f"dominopress {name}", description=command.__doc__)
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(arguments))
        sys.stdout.flush()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader (head, say) has what it wanted. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
