"""What an owner manages: a workspace's settings, invitations and members."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from apps import limits
from apps.accounts.access import Permission, require
from apps.accounts.keys import digest, new_key
from apps.accounts.models import ApiToken, Invitation, Membership, Role, User, Workspace
from apps.accounts.notifications import notify
from apps.accounts.signals import review_switched
from apps.refusal import Refusal

LAPSED = "This invitation has been used, withdrawn or left too long. Ask for a new link."


def rename_workspace(user: User, workspace: Workspace, name: str) -> None:
    require(user, workspace, Permission.MANAGE)
    workspace.name = name
    workspace.save(update_fields=["name"])


@transaction.atomic
def switch_review(user: User, workspace: Workspace, *, on: bool) -> None:
    require(user, workspace, Permission.MANAGE)
    was_on = _locked(workspace).review_required
    workspace.review_required = on
    workspace.save(update_fields=["review_required"])
    if on != was_on:
        review_switched.send(Workspace, workspace=workspace, user=user)


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now(), invited_by__is_active=True)


def find_invitation(key: str) -> Invitation | None:
    return open_invitations().select_related("workspace").filter(digest=digest(key)).first()


def invite(user: User, workspace: Workspace, role: str, email: str = "") -> str:
    """The path of a link that one person can use to join."""
    require(user, workspace, Permission.MANAGE)
    if email and (member := workspace.memberships.filter(user__email__iexact=email).first()):
        raise Refusal(
            f"{member.user} has that address and is already a member, as {member.role}. "
            "To change their role, use the list of members."
        )
    workspace.invitations.filter(expires_at__lte=timezone.now()).delete()
    if workspace.invitations.count() >= limits.OPEN_INVITATIONS:
        raise Refusal(f"{limits.OPEN_INVITATIONS} invitations are open. Withdraw one first.")
    key = new_key()
    Invitation.objects.create(
        workspace=workspace,
        role=role,
        email=email,
        digest=digest(key),
        invited_by=user,
        expires_at=timezone.now() + timedelta(days=limits.INVITATION_DAYS),
    )
    return reverse("accounts:join", args=[key])


def withdraw_invitation(user: User, invitation: Invitation) -> None:
    require(user, invitation.workspace, Permission.MANAGE)
    invitation.delete()


@transaction.atomic
def join(invitation: Invitation, user: User) -> None:
    """Saves `user` if they are new."""
    workspace = _locked(invitation.workspace)
    _require_room(workspace, user)
    # Of two people who use one link at once, only one deletes it.
    deleted, _ = open_invitations().filter(pk=invitation.pk).delete()
    if not deleted:
        raise Refusal(LAPSED)
    if user.pk is None:
        user.save()
    Membership.objects.create(workspace=workspace, user=user, role=invitation.role)
    page = reverse("accounts:workspace", args=[workspace.pk])
    notify(invitation.invited_by, f"{user} joined {workspace} as {invitation.role}.", page)


@transaction.atomic
def add_member(user: User, membership: Membership) -> None:
    """Saves a new membership with no invitation, as a site admin may."""
    require(user, membership.workspace, Permission.MANAGE)
    _require_room(_locked(membership.workspace), membership.user)
    membership.save()


@transaction.atomic
def change_role(user: User, membership: Membership, role: str) -> None:
    require(user, membership.workspace, Permission.MANAGE)
    if role != Role.OWNER:
        _step_down(membership)
    Membership.objects.filter(pk=membership.pk).update(role=role)


@transaction.atomic
def remove_member(user: User, membership: Membership) -> None:
    """Anyone may leave; only an owner removes others. Their books stay."""
    if membership.user != user:
        require(user, membership.workspace, Permission.MANAGE)
    _step_down(membership)
    ApiToken.objects.filter(user=membership.user, workspace=membership.workspace).delete()
    membership.delete()


def require_another_owner(membership: Membership) -> None:
    """Refuses if this is the last owner who can sign in, or the last of all."""
    workspace = _locked(membership.workspace)
    owners = workspace.memberships.filter(role=Role.OWNER).values_list("pk", flat=True)
    if [membership.pk] in (list(owners), list(owners.filter(user__is_active=True))):
        raise Refusal(
            f"{workspace} needs an owner, and {membership.user} is its last. "
            "Make someone else an owner first."
        )


def _step_down(membership: Membership) -> None:
    """Keeps an owner in the workspace, and leaves no link by which this one could return."""
    require_another_owner(membership)
    membership.workspace.invitations.filter(invited_by=membership.user).delete()


def _require_room(workspace: Workspace, user: User) -> None:
    if user.pk and workspace.memberships.filter(user=user).exists():
        raise Refusal(f"{user} is already a member of {workspace}.")
    if workspace.memberships.count() >= limits.MEMBERS_PER_WORKSPACE:
        raise Refusal(
            f"{workspace} has {limits.MEMBERS_PER_WORKSPACE} members, which is the limit. "
            "Ask an owner to make room."
        )


def _locked(workspace: Workspace) -> Workspace:
    """Two owners who step down at once must not each count on the other."""
    return Workspace.objects.select_for_update().get(pk=workspace.pk)
