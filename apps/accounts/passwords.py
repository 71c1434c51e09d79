"""Links that let someone choose a password, for installations that send no mail."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from apps.accounts.models import User
from apps.refusal import Refusal


def reset_path(user: User) -> str:
    """Works once, and lapses after PASSWORD_RESET_TIMEOUT or at the user's next sign-in."""
    if not user.is_active:
        raise Refusal(
            f"The account {user.username} is deactivated, so no password would let it in. "
            "A site admin can tick Active for it under Site admin, Users."
        )
    uid = urlsafe_base64_encode(str(user.pk).encode())
    token = default_token_generator.make_token(user)
    return reverse("accounts:choose_password", args=[uid, token])
