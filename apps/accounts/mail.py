"""Outgoing mail, where it is set up."""

import logging

from django.conf import settings
from django.core.mail import send_mail

from apps.jobs import ledger
from apps.jobs.kinds import JobKind, Queue
from apps.jobs.models import Job

logger = logging.getLogger(__name__)

SUBJECT_LENGTH = 150


def send_now(address: str, subject: str, body: str) -> bool:
    """Whether the mail server took the message, for a page that has to say so."""
    if not (settings.MAIL_ENABLED and address):
        return False
    try:
        _send(address, subject, body)
    except (OSError, ValueError) as error:
        logger.warning("Mail to %s was not sent: %s", address, error)
        return False
    return True


def send_later(address: str, subject: str, body: str) -> None:
    """Leaves it to a worker, so that a slow mail server holds up no page and a fault is retried."""
    if settings.MAIL_ENABLED and address:
        group = ledger.open_group(f"mail to {address}", tenant="mail", size=0)
        ledger.enqueue(group, MAIL, [{"address": address, "subject": subject, "body": body}])


def _send(address: str, subject: str, body: str) -> None:
    # Subjects hold users' titles, and a line break in one would start a new header.
    send_mail(" ".join(subject.split())[:SUBJECT_LENGTH], body, None, [address])


def _given_up(job: Job, reason: str) -> None:
    logger.warning("Mail to %s was not sent: %s", job.payload["address"], reason)


MAIL = JobKind(
    name="accounts.mail",
    queue=Queue.EXPORT,
    run=lambda job: _send(**job.payload),
    store=lambda job, result: None,
    failed=_given_up,
    deadline_s=60,
)
