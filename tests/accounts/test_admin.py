"""The Django admin is held to the rules of the accounts services."""

import pytest

from apps.accounts import members
from apps.accounts.models import ApiToken, Invitation, Membership, Role, User, Workspace
from apps.accounts.tokens import issue_token
from tests.cast import client_for, make_user
from tests.support.forms import filled

USERS, MEMBERS = "/admin/accounts/user/", "/admin/accounts/membership/"
YES = {"post": "yes"}


@pytest.fixture
def admin(site_admin):
    return client_for(site_admin)


def edit(admin, url, **changes):
    return admin.post(url, filled(admin.get(url), "_save", **changes), follow=True)


def delete_selected(admin, url, *rows):
    action = {"action": "delete_selected", "_selected_action": [row.pk for row in rows]}
    return admin.post(url, action | YES, follow=True)


WAYS_OUT = {
    "demoting": lambda admin, row: edit(admin, f"{MEMBERS}{row.pk}/change/", role="reviewer"),
    "removing": lambda admin, row: admin.post(f"{MEMBERS}{row.pk}/delete/", YES, follow=True),
    "removing in bulk": lambda admin, row: delete_selected(admin, MEMBERS, row),
    "deleting": lambda admin, row: admin.post(f"{USERS}{row.user_id}/delete/", YES, follow=True),
    "deleting in bulk": lambda admin, row: delete_selected(admin, USERS, row.user),
    "deactivating": lambda admin, row: edit(admin, f"{USERS}{row.user_id}/change/", is_active=None),
}


def active_owners(workspace):
    return workspace.memberships.filter(role=Role.OWNER, user__is_active=True).count()


@pytest.mark.parametrize("way", WAYS_OUT)
def test_an_owner_can_go_only_while_another_stays(way, admin, workspace, owner):
    membership = owner.memberships.get()
    link = members.invite(owner, workspace, Role.OWNER)

    assert "needs an owner" in WAYS_OUT[way](admin, membership).text
    assert active_owners(workspace) == 1

    make_user("second", workspace, Role.OWNER)
    WAYS_OUT[way](admin, membership)

    assert active_owners(workspace) == 1
    assert client_for(None).get(link).status_code == 404


def test_all_the_owners_cannot_be_deleted_at_once(admin, workspace, owner):
    second = make_user("second", workspace, Role.OWNER)

    delete_selected(admin, USERS, owner, second)
    delete_selected(admin, MEMBERS, *workspace.memberships.all())

    assert active_owners(workspace) == 2


@pytest.mark.parametrize("way", ["removing", "removing in bulk"])
def test_a_removed_member_loses_their_token_and_their_invitations(way, admin, workspace, owner):
    second = make_user("second", workspace, Role.OWNER)
    issue_token(second, workspace, "Mine")
    members.invite(second, workspace, Role.OWNER)

    WAYS_OUT[way](admin, second.memberships.get())

    assert not (ApiToken.objects.exists() or Invitation.objects.exists())


def test_a_membership_cannot_be_moved_or_changed_from_another_page(
    admin, workspace, owner, outsider
):
    row, theirs = owner.memberships.get(), outsider.memberships.get().workspace
    inline = {"memberships-0-role": "reviewer", "memberships-0-DELETE": "on"}

    edit(admin, f"{MEMBERS}{row.pk}/change/", user=outsider.pk, workspace=theirs.pk)
    edit(admin, f"{USERS}{owner.pk}/change/", **inline)
    edit(admin, f"/admin/accounts/workspace/{workspace.pk}/change/", **inline)

    assert list(workspace.memberships.values_list("user", "role")) == [(owner.pk, Role.OWNER)]


def test_a_former_site_admin_keeps_no_link_into_others_workspaces(admin, workspace, owner):
    former = make_user("former", is_staff=True, is_superuser=True)
    members.invite(former, workspace, Role.OWNER)

    edit(admin, f"{USERS}{former.pk}/change/", is_superuser=None)

    assert not Invitation.objects.exists()


def test_a_workspace_is_added_with_an_owner_and_then_gains_a_member(admin, owner, outsider):
    edit(admin, "/admin/accounts/workspace/add/", name="Pip Press", owner=owner.pk)
    added = Workspace.objects.get(name="Pip Press")
    edit(admin, f"{MEMBERS}add/", workspace=added.pk, user=outsider.pk, role="reviewer")

    roles = Membership.objects.filter(workspace=added).values_list("user", "role")
    assert set(roles) == {(owner.pk, "owner"), (outsider.pk, "reviewer")}


def test_a_user_can_still_be_added(admin):
    password = "double-six-spinner"

    edit(admin, f"{USERS}add/", username="new", password1=password, password2=password)

    assert User.objects.get(username="new").check_password(password)
