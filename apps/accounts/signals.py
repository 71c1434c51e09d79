"""What accounts tells the apps above it."""

from django.dispatch import Signal

# Sent with `workspace` and `user`, inside the transaction that changed `review_required`.
review_switched = Signal()
