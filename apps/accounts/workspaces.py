"""Making workspaces."""

from django.db import transaction

from apps import limits
from apps.accounts.models import Membership, Role, User, Workspace
from apps.refusal import Refusal


@transaction.atomic
def create_workspace(owner: User, name: str) -> Workspace:
    if owner.memberships.filter(role=Role.OWNER).count() >= limits.WORKSPACES_PER_OWNER:
        raise Refusal(
            f"You already own {limits.WORKSPACES_PER_OWNER} workspaces, which is the limit. "
            "Use a project to keep a line of books apart.",
            "name",
        )
    workspace = Workspace.objects.create(name=name)
    Membership.objects.create(workspace=workspace, user=owner, role=Role.OWNER)
    return workspace


def create_own_workspace(user: User) -> Workspace:
    suffix = "’s press"
    return create_workspace(user, user.username[: limits.NAME_LENGTH - len(suffix)] + suffix)
