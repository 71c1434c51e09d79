"""The one-time link that creates the first admin, in place of a default password."""

from django.db import transaction
from django.urls import reverse

from apps.accounts.keys import digest, new_key
from apps.accounts.models import FirstRunLink, User, Workspace
from apps.accounts.workspaces import create_own_workspace, create_workspace
from apps.refusal import Refusal

USED = "This link has been used, or is not the one that was printed. Sign in instead."


def first_run_path() -> str | None:
    """The path of a fresh link, or None once there is a user."""
    if User.objects.exists():
        return None
    key = new_key()
    FirstRunLink.objects.create(digest=digest(key))
    return reverse("accounts:first_run", args=[key])


def is_open(key: str) -> bool:
    return FirstRunLink.objects.filter(digest=digest(key)).exists() and not User.objects.exists()


@transaction.atomic
def create_first_admin(key: str, user: User, workspace_name: str) -> Workspace:
    # Locking every link lets only one of two people who submit at once through.
    digests = list(FirstRunLink.objects.select_for_update().values_list("digest", flat=True))
    if digest(key) not in digests or User.objects.exists():
        raise Refusal(USED)
    FirstRunLink.objects.all().delete()
    user.is_staff = user.is_superuser = True
    user.save()
    return create_workspace(user, workspace_name) if workspace_name else create_own_workspace(user)
