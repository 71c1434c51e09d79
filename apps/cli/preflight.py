"""Check a PDF, made here or anywhere else, against a printer's published rules."""

import json
import shutil
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from apps import house, limits
from apps.cli.arguments import read_input, whole_number
from apps.printers.formats import PrintFormat
from apps.printers.order import Ink, Paper
from apps.printers.registry import BINDINGS
from apps.printers.trims import parse_trim
from apps.proofing.report import Report
from apps.refusal import Refusal


def add_arguments(parser: ArgumentParser) -> None:
    usual = PrintFormat()
    parser.add_argument("pdf", metavar="PDF", help="the file to check; - is standard input")
    parser.add_argument(
        "--trim", default=usual.trim.name, help="in inches, or letter or a4 (default: %(default)s)"
    )
    parser.add_argument(
        "--bleed", action="store_true", help="the pages include the printer's bleed"
    )
    for name, choices in (("target", BINDINGS), ("ink", Ink), ("paper", Paper)):
        parser.add_argument(
            f"--{name}",
            type=str.lower,
            choices=[str(choice) for choice in choices],
            default=str(getattr(usual, name)),
            help="(default: %(default)s)",
        )
    parser.add_argument(
        "--large-print",
        action="store_true",
        help=f"hold all type to {house.LARGE_PRINT_PT} pt instead of the printer's least",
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

    least_pt = format.least_type_pt(args.large_print)
    if args.cover:
        report = preflight_cover(pdf, format, args.cover, least_type_pt=least_pt)
    else:
        report = preflight(pdf, format, least_type_pt=least_pt)
    if args.json:
        print(json.dumps(report.to_record(), indent=2))
    else:
        print(format.label, *_lines(report), f"\n{report.verdict(format.printer)}", sep="\n")
    return 0 if report.ok else 1


def _format(args: Namespace) -> PrintFormat:
    try:
        trim = parse_trim(args.trim)
        format = PrintFormat(args.target, trim, Ink(args.ink), Paper(args.paper), args.bleed)
        format.check()
    except Refusal as refusal:
        raise Refusal(refusal.message, f"--{refusal.setting}") from None
    return format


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
