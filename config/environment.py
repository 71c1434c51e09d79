"""Environment variables, read into the forms that Django's settings take."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, parse_qsl, urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from apps.refusal import Refusal


def text(name: str, default: str = "") -> str:
    """A variable's value, or that of the file named in NAME_FILE. Empty counts as not set."""
    if value := os.environ.get(name, "").strip():
        return value
    if path := os.environ.get(f"{name}_FILE"):
        try:
            return Path(path).read_text().strip()
        except (OSError, UnicodeError) as error:
            raise Refusal(f"{path} cannot be read: {error}.", f"{name}_FILE") from error
    return default


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise Refusal(f'"{value}" is not a switch. Use true or false.', name)
    return value in {"1", "true", "yes", "on"}


def number(name: str, default: int) -> int:
    value = text(name, str(default))
    if not (value.isascii() and value.isdigit() and len(value) <= 5 and int(value) > 0):
        reason = f'"{value}" is not a whole number from 1 to 99999. The default is {default}.'
        raise Refusal(reason, name)
    return int(value)


def url(name: str, schemes: tuple[str, ...], example: str, shape: str = ".*") -> SplitResult | None:
    """`shape` is a pattern for what comes between the scheme and the query."""
    if not (value := text(name)):
        return None
    # The value may hold a password, so the message does not repeat it.
    refusal = Refusal(f"This is not an address that can be used. Write it as {example}.", name)
    try:
        parts = urlsplit(value)
        usable = parts.scheme in schemes and parts.port != 0
        usable = usable and bool(re.fullmatch(shape, parts.netloc + parts.path))
    except ValueError:
        raise refusal from None
    if not usable:
        raise refusal
    return parts


def time_zone() -> str:
    name = text("DOMINOPRESS_TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        reason = f'"{name}" is not a time zone. Write it as America/New_York.'
        raise Refusal(reason, "DOMINOPRESS_TIME_ZONE") from None
    return name


def data_folder() -> Path:
    folder = Path(text("DOMINOPRESS_DATA") or user_data_path("dominopress")).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        reason = f"The folder {folder} cannot be made: {error.strerror}. Name another."
        raise Refusal(reason, "DOMINOPRESS_DATA") from error
    if not os.access(folder, os.W_OK):
        raise Refusal(f"The folder {folder} is read-only. Name another.", "DOMINOPRESS_DATA")
    return folder


def database(data: Path) -> dict[str, Any]:
    example = "postgres://USER:PASSWORD@HOST:5432/DATABASE"
    if url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), example, ".*/.+"):
        config = environ.Env.db_url_config(text("DATABASE_URL"))
    else:
        config = {"ENGINE": "django.db.backends.sqlite3", "NAME": data / "dominopress.sqlite3"}
    if "sqlite" in config["ENGINE"]:
        # A deferred transaction that starts to write fails at once if another is writing.
        options: dict[str, Any] = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        }
    else:
        config["PASSWORD"] = text("DATABASE_PASSWORD", config.get("PASSWORD", ""))
        # A process frozen inside a transaction would otherwise hold its rows for good.
        idle_ms = 1000 * number("DOMINOPRESS_LEASE_SECONDS", 20)
        options = {
            "connect_timeout": 5,
            # A server that vanishes without closing the connection is given up within a minute.
            "keepalives_idle": 10,
            "keepalives_interval": 5,
            "keepalives_count": 3,
            "tcp_user_timeout": 30_000,
            "options": f"-c idle_in_transaction_session_timeout={max(idle_ms, 10_000)}",
        }
    config["OPTIONS"] = options | config.get("OPTIONS", {})
    return config | {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}


def storage(data: Path) -> dict[str, Any]:
    """A folder, or s3://BUCKET/PREFIX?endpoint_url=...&region_name=... for S3 and its kin."""
    name = "DOMINOPRESS_STORAGE"
    if "://" not in text(name):
        folder = Path(text(name) or data / "files").expanduser().resolve()
        backend = "django.core.files.storage.FileSystemStorage"
        return {"BACKEND": backend, "OPTIONS": {"location": folder}}
    parts = url(name, ("s3",), "s3://BUCKET?endpoint_url=https://HOST, or as a folder", "[^/].*")
    assert parts is not None
    options: dict[str, Any] = dict(parse_qsl(parts.query))
    if unknown := sorted(options.keys() - {"endpoint_url", "region_name"}):
        raise Refusal(f"{unknown[0]} is not known. Use endpoint_url or region_name.", name)
    for option in ("access_key", "secret_key"):
        variable = f"DOMINOPRESS_S3_{option.upper()}"
        if not text(variable):
            raise Refusal("S3 storage needs this key. Set it as your provider gave it.", variable)
        options[option] = text(variable)
    try:
        from botocore.config import Config
    except ImportError:
        raise Refusal("S3 storage is not installed. Install the `scaled` extra.", name) from None
    options |= {
        "bucket_name": parts.netloc,
        "location": parts.path.strip("/"),
        "file_overwrite": False,
        "max_memory_size": 8 * 1024 * 1024,
        # The ledger repeats a failed job, so the client need not try for minutes.
        "client_config": Config(connect_timeout=5, read_timeout=30, retries={"max_attempts": 1}),
    }
    return {"BACKEND": "storages.backends.s3.S3Storage", "OPTIONS": options}


def mail() -> dict[str, Any]:
    schemes = ("smtp", "smtps", "smtp+tls", "smtp+ssl", "consolemail", "filemail")
    if not url("EMAIL_URL", schemes, "smtp+tls://USER:PASSWORD@HOST:587"):
        return {}
    try:
        return dict(environ.Env.email_url_config(text("EMAIL_URL")))
    except ImproperlyConfigured as error:
        raise Refusal(str(error), "EMAIL_URL") from error
