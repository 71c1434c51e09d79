from django.dispatch import Signal

# Sent with `edition`, inside the transaction that stores it.
edition_made = Signal()
