"""Check a PDF, made here or anywhere else, against KDP's published rules."""

import json
import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from apps import limits
from apps.cli.arguments import read_input, whole_number
from apps.printers import kdp
from apps.printers.formats import PrintFormat
from apps.printers.kdp import Ink, Paper, Target
from apps.printers.trims import parse_trim
from apps.proofing.report import Report
from apps.refusal import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    usual = PrintFormat()
    parser.add_argument("pdf", metavar="PDF", help="the file to check; - is standard input")
    parser.add_argument(
        "--trim", default=usual.trim.name, help="in inches, or letter or a4 (default: %(default)s)"
    )
    parser.add_argument("--bleed", action="store_true", help="the pages include KDP's bleed")
    for name, kind in (("target", Target), ("ink", Ink), ("paper", Paper)):
        parser.add_argument(
            f"--{name}",
            type=str.lower,
            choices=[choice.value for choice in kind],
            default=getattr(usual, name).value,
            help="(default: %(default)s)",
        )
    parser.add_argument(
        "--large-print",
        action="store_true",
        help=f"hold all type to {kdp.LARGE_PRINT_PT} pt instead of {kdp.LEAST_TYPE_PT}",
    )
    parser.add_argument(
        "--cover",
        type=whole_number(1, limits.PDF_PAGES),
        metavar="PAGES",
        help="the file is the cover of a book with this many pages",
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def run(args: Namespace) -> int:
    format = _format(args)
    pdf = read_input(args.pdf, limits.PDF_BYTES)
    from apps.proofing.preflight.cover import preflight_cover
    from apps.proofing.preflight.interior import preflight

    least_pt = kdp.LARGE_PRINT_PT if args.large_print else kdp.LEAST_TYPE_PT
    if args.cover:
        report = preflight_cover(pdf, format, args.cover, least_type_pt=least_pt)
    else:
        report = preflight(pdf, format, least_type_pt=least_pt)
    if args.json:
        print(json.dumps(report.to_record(), indent=2))
    else:
        print(format.label, *_lines(report), f"\n{report.verdict(format.is_printed)}", sep="\n")
    return 0 if report.ok else 1


def _format(args: Namespace) -> PrintFormat:
    try:
        trim = parse_trim(args.trim)
        return PrintFormat(Target(args.target), trim, Ink(args.ink), Paper(args.paper), args.bleed)
    except Refusal as refusal:
        raise Refusal(refusal.message, f"--{refusal.setting}") from None


def _lines(report: Report) -> Iterator[str]:
    width = max(len(check.title) for check in report.checks)
    for check in sorted(report.checks, key=lambda check: not check.ok):
        head = f"{'ok  ' if check.ok else 'FAIL'}  {check.title:<{width}}  "
        where = f"{check.where.capitalize()}: " if check.pages else ""
        yield textwrap.fill(
            where + check.message,
            max(shutil.get_terminal_size((100, 0)).columns, 60),
            initial_indent=head,
            subsequent_indent=" " * len(head),
        )
