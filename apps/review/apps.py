"""Connects review to the apps below it."""

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "apps.review"

    def ready(self) -> None:
        from apps.accounts.signals import review_switched
        from apps.books.signals import edition_made
        from apps.review.history import record_switch
        from apps.review.queue import on_edition_made

        edition_made.connect(on_edition_made)
        review_switched.connect(record_switch)
