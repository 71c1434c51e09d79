"""Outgoing mail, where it is set up."""

import logging

from django.conf import settings
from django.core.mail import send_mail

logger = logging.getLogger(__name__)

SUBJECT_LENGTH = 150


def send(address: str, subject: str, body: str) -> bool:
    """Whether the mail server took the message."""
    if not (settings.MAIL_ENABLED and address):
        return False
    # Subjects hold users' titles, and a line break in one would start a new header.
    one_line = " ".join(subject.split())[:SUBJECT_LENGTH]
    try:
        send_mail(one_line, body, None, [address])
    except (OSError, ValueError) as error:
        logger.warning("Mail to %s was not sent: %s", address, error)
        return False
    return True
