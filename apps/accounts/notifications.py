"""Telling a user something: in the app, and by mail where it is set up."""

from django.conf import settings
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from apps import limits
from apps.accounts import mail
from apps.accounts.models import Notification, User


def notify(user: User, text: str, url: str = "") -> None:
    """`url` is a path on this site."""
    Notification.objects.create(user=user, text=text, url=url)
    surplus = user.notifications.values_list("id", flat=True)[limits.NOTIFICATIONS_KEPT :]
    Notification.objects.filter(pk__in=list(surplus)).delete()
    if user.notify_by_mail and user.is_active:
        context = {"text": text, "url": url, "site_url": settings.SITE_URL}
        body = render_to_string("accounts/mail/notification.txt", context)
        mail.send_later(user.email, text.partition("\n")[0], body)


def mark_read(notifications: QuerySet[Notification]) -> None:
    notifications.filter(read_at=None).update(read_at=timezone.now())
