"""The system libraries that WeasyPrint needs, which pip cannot supply.

Run as a module, it prints the command that installs them and exits with 1 if any is missing.
"""

import ctypes
import ctypes.util
import os
import shutil
import sys

from apps.refusal import Refusal

LIBRARIES = ("pango-1.0", "pangoft2-1.0", "harfbuzz", "harfbuzz-subset")
INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get update; "
    "sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install -y pango harfbuzz",
    "pacman": "sudo pacman -S --noconfirm --needed pango",
    "zypper": "sudo zypper install -y libpango-1_0-0 libharfbuzz-subset0",
}


def look_in_homebrew() -> None:
    """On Apple silicon Homebrew keeps its libraries where Python does not look for them."""
    if sys.platform == "darwin":
        folders = "/opt/homebrew/lib:/usr/local/lib:/usr/lib"
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", folders)


def missing_libraries() -> list[str]:
    look_in_homebrew()
    return [name for name in LIBRARIES if not _loads(name)]


def require_libraries() -> None:
    if missing := missing_libraries():
        raise Refusal(f"Pages cannot be set without {', '.join(missing)}. {library_remedy()}")


def library_remedy() -> str:
    command = install_command()
    return f"Run: {command}" if command else "Install Pango and HarfBuzz with your package manager."


def install_command() -> str:
    """The command for this system, or nothing if its package manager is not known."""
    if sys.platform == "darwin":
        return "brew install pango"
    return next((line for tool, line in INSTALL_COMMANDS.items() if shutil.which(tool)), "")


def _loads(name: str) -> bool:
    try:
        mac = sys.platform == "darwin"
        ctypes.CDLL(ctypes.util.find_library(name) or name if mac else f"lib{name}.so.0")
    except OSError:
        return False
    return True


if __name__ == "__main__" and missing_libraries():
    print(install_command())
    sys.exit(1)
