"""Making and finding users by name."""

from django.core.exceptions import ValidationError
from django.db import transaction

from apps.accounts.models import User, Workspace
from apps.accounts.workspaces import create_own_workspace
from apps.refusal import Refusal


def find_user(name: str) -> User | None:
    """Phones capitalize the first letter, so case does not count."""
    if not name.isprintable():
        return None
    return User.objects.filter(username__iexact=User.normalize_username(name)).first()


@transaction.atomic
def add_user(name: str, *, admin: bool = False, email: str = "") -> tuple[User, Workspace]:
    """A user with a workspace of their own, and no password until they choose one."""
    if find_user(name):
        raise Refusal(f"There is already a user named {name}. Choose another name.", "NAME")
    user = User(username=name, email=email, is_staff=admin, is_superuser=admin)
    user.set_unusable_password()
    try:
        user.full_clean(validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Refusal(messages[0], "--email" if field == "email" else "NAME") from error
    user.save()
    return user, create_own_workspace(user)
