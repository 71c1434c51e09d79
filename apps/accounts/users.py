"""Making, finding, changing and deleting users."""

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction

from apps.accounts.members import require_another_owner
from apps.accounts.models import Invitation, Role, User, Workspace
from apps.accounts.workspaces import create_own_workspace
from apps.refusal import Refusal


def find_user(name: str) -> User | None:
    """Phones capitalize the first letter, so case does not count."""
    if not name.isprintable():
        return None
    return User.objects.filter(username__iexact=User.normalize_username(name)).first()


def find_user_by_email(address: str) -> User | None:
    """None if several active accounts share the address, since it then names no one."""
    if not address.isprintable():
        return None
    users = list(User.objects.filter(email__iexact=address, is_active=True)[:2])
    return users[0] if len(users) == 1 else None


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


@transaction.atomic
def save_user(admin: User, user: User) -> None:
    _require_site_admin(admin)
    if not user.is_active:
        require_other_owners(user)
    user.save()
    if not user.is_superuser:
        # A former site admin could otherwise join any workspace by a link of their own.
        owned = user.memberships.filter(role=Role.OWNER).values("workspace")
        Invitation.objects.filter(invited_by=user).exclude(workspace__in=owned).delete()


@transaction.atomic
def delete_user(admin: User, user: User) -> None:
    """Their memberships, tokens and invitations go with them. Their books and comments stay."""
    _require_site_admin(admin)
    require_other_owners(user)
    user.delete()


@transaction.atomic
def require_other_owners(user: User) -> None:
    """Refuses if a workspace would have no owner without this user."""
    for membership in user.memberships.filter(role=Role.OWNER).order_by("workspace_id"):
        require_another_owner(membership)


def _require_site_admin(user: User) -> None:
    if not user.is_superuser:
        raise PermissionDenied("Only site admins can change or delete users.")
