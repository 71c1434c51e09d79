"""A form that was left open changes what its user changed, and undoes nothing else."""

from django.contrib.auth.models import Group

from apps.accounts import members
from apps.accounts.models import Role, User
from tests.cast import client_for
from tests.support.forms import filled


def test_old_settings_rename_the_workspace_and_leave_review_on(workspace, owner):
    client, url = client_for(owner), f"/workspaces/{workspace.pk}/"
    old = client.get(url)
    members.switch_review(owner, workspace, on=True)

    saved = client.post(url, filled(old, "review_required", name="Pip Press"))

    workspace.refresh_from_db()
    assert (workspace.name, workspace.review_required, saved.url) == ("Pip Press", True, url)


def test_old_settings_switch_review_on_and_leave_the_new_name(workspace, owner):
    client, url = client_for(owner), f"/workspaces/{workspace.pk}/"
    old = client.get(url)
    members.rename_workspace(owner, workspace, "Pip Press")

    client.post(url, filled(old, "review_required", review_required="on"))

    workspace.refresh_from_db()
    assert (workspace.name, workspace.review_required) == ("Pip Press", True)


def test_an_old_list_of_members_does_not_give_a_role_back(workspace, owner, teammate):
    client, membership = client_for(owner), teammate.memberships.get()
    old = client.get(f"/workspaces/{workspace.pk}/")
    url = f"/workspaces/members/{membership.pk}/role/"
    members.change_role(owner, membership, Role.REVIEWER)

    client.post(url, filled(old, "initial-role"))
    assert teammate.memberships.get().role == Role.REVIEWER
    client.post(url, filled(old, "initial-role", role="owner"))
    assert teammate.memberships.get().role == Role.OWNER


def test_an_old_profile_does_not_bring_an_address_back(owner):
    client = client_for(owner)
    old = client.get("/accounts/")
    User.objects.update(email="new@example.com")

    client.post("/accounts/", filled(old, "email", first_name="Ada"))

    assert User.objects.values_list("first_name", "email").get() == ("Ada", "new@example.com")


def test_an_old_admin_page_does_not_activate_a_user_or_drop_their_group(teammate, site_admin):
    client, url = client_for(site_admin), f"/admin/accounts/user/{teammate.pk}/change/"
    old = client.get(url)
    User.objects.filter(pk=teammate.pk).update(is_active=False)
    teammate.groups.add(Group.objects.create(name="Staff"))

    client.post(url, filled(old, "_save", first_name="Ada"))

    teammate.refresh_from_db()
    assert (teammate.first_name, teammate.is_active, teammate.groups.count()) == ("Ada", False, 1)


def test_the_admin_does_not_switch_review(workspace, owner, site_admin):
    client, url = client_for(site_admin), f"/admin/accounts/workspace/{workspace.pk}/change/"
    old = client.get(url)
    members.switch_review(owner, workspace, on=True)

    client.post(url, filled(old, "_save", name="Pip Press"))

    workspace.refresh_from_db()
    assert (workspace.name, workspace.review_required) == ("Pip Press", True)
