"""Amazon KDP: paperbacks and hardcovers."""

from apps.printers.offered.kdp.printer import Kdp

PRINTER = Kdp()
