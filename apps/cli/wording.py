"""List every sentence that a book may print, with its key."""

import json
from argparse import ArgumentParser, Namespace

from apps.wording.catalog import load_wording
from apps.wording.languages import ENGLISH


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=str.lower,
        default=ENGLISH,
        metavar="L",
        help=f"the language's code (default: {ENGLISH})",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON record a line")


def run(args: Namespace) -> int:
    for key, forms in load_wording(args.language).sentences.items():
        if not args.json:
            print("\n".join(f"{key}: {form}" for form in forms))
        elif len(forms) == 1:
            print(json.dumps({"key": key, "text": forms[0]}))
        else:
            print(json.dumps({"key": key, "text": forms[-1], "forms": forms}))
    return 0
