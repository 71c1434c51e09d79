import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from apps import limits
from apps.accounts import members
from apps.accounts.access import Permission, can, visible_workspaces
from apps.accounts.models import Invitation, Role, User
from apps.accounts.tokens import find_token, issue_token
from apps.refusal import Refusal
from tests.cast import PASSWORD, client_for, make_user

NEWCOMER = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD}


def test_each_role_may_do_its_own_work_only(
    workspace, owner, teammate, reviewer, outsider, site_admin
):
    granted = {
        user.username: " ".join(each.name for each in Permission if can(user, workspace, each))
        for user in (owner, teammate, reviewer, outsider, site_admin)
    }

    assert granted == {
        "owner": "VIEW PUBLISH REVIEW MANAGE",
        "teammate": "VIEW PUBLISH",
        "reviewer": "VIEW REVIEW",
        "outsider": "",
        "admin": "VIEW PUBLISH REVIEW MANAGE",
    }
    assert workspace in visible_workspaces(site_admin)
    assert workspace not in visible_workspaces(outsider)


def test_a_newcomer_joins_by_the_link_on_the_page_and_the_link_is_then_spent(workspace, owner):
    page = client_for(owner).post(
        f"/workspaces/{workspace.pk}/invite/", {"role": "reviewer"}, follow=True
    )
    link, newcomer = page.context["link"], client_for(None)

    newcomer.post(link, NEWCOMER)

    assert User.objects.get(username="newcomer").memberships.get().role == Role.REVIEWER
    assert workspace.name in newcomer.get("/accounts/").text
    assert owner.notifications.get().text == "newcomer joined Boneyard Press as reviewer."
    assert client_for(None).post(link, NEWCOMER | {"username": "another"}).status_code == 404


def test_someone_with_an_account_joins_and_lands_in_the_new_workspace(workspace, owner, outsider):
    link, client = members.invite(owner, workspace, Role.PUBLISHER), client_for(outsider)

    assert client.get(link).status_code == 200
    assert not can(outsider, workspace, Permission.VIEW)
    client.post(link, follow=True)

    assert can(outsider, workspace, Permission.PUBLISH)
    assert client.get("/accounts/").context["account"].workspace == workspace


def test_an_owner_who_tries_their_own_link_keeps_their_role_and_the_link(workspace, owner):
    link = members.invite(owner, workspace, Role.REVIEWER)

    pages = [client_for(owner).get(link).text, client_for(owner).post(link).text]

    for page in pages:
        assert "You are already in Boneyard Press" in page and "Welcome" not in page
        assert "does not change a role" in page
    assert owner.memberships.get().role == Role.OWNER
    assert client_for(None).get(link).status_code == 200


def test_a_members_own_address_is_not_invited(workspace, owner, teammate):
    answers = {"role": "owner", "email": teammate.email.upper()}

    page = client_for(owner).post(f"/workspaces/{workspace.pk}/invite/", answers)

    assert "already a member, as publisher" in page.text
    assert not Invitation.objects.exists()


def test_reloading_the_page_with_a_new_link_makes_no_second_invitation(workspace, owner):
    client = client_for(owner)

    sent = client.post(f"/workspaces/{workspace.pk}/invite/", {"role": "reviewer"})
    shown, reloaded = client.get(sent.url), client.get(sent.url)

    assert "/join/" in shown.text and "/join/" not in reloaded.text
    assert Invitation.objects.count() == 1


def test_a_deactivated_owner_does_not_count_as_the_one_who_stays(workspace, owner):
    make_user("gone", workspace, Role.OWNER, is_active=False)

    with pytest.raises(Refusal, match="needs an owner"):
        members.remove_member(owner, owner.memberships.get())


def test_the_slower_of_two_people_with_one_link_gets_no_account(workspace, owner):
    members.invite(owner, workspace, Role.PUBLISHER)
    first, second = Invitation.objects.get(), Invitation.objects.get()
    members.join(first, User(username="quick"))

    with pytest.raises(Refusal, match="has been used"):
        members.join(second, User(username="slow"))
    assert not User.objects.filter(username="slow").exists()


def test_lapsed_and_withdrawn_links_do_not_work(client, workspace, owner):
    lapsed = members.invite(owner, workspace, Role.PUBLISHER)
    Invitation.objects.update(expires_at=timezone.now())
    assert client.get(lapsed).status_code == 404

    withdrawn = members.invite(owner, workspace, Role.PUBLISHER)
    client_for(owner).post(f"/workspaces/invitations/{Invitation.objects.get().pk}/withdraw/")
    assert client.get(withdrawn).status_code == 404


def test_a_name_that_differs_only_in_case_is_taken(client, workspace, owner):
    link = members.invite(owner, workspace, Role.PUBLISHER)

    assert "already exists" in client.post(link, NEWCOMER | {"username": "OWNER"}).text


@pytest.mark.parametrize(("mail", "words"), [(True, "was mailed to"), (False, "yourself")])
def test_the_page_says_whether_the_invitation_was_mailed(
    workspace, owner, settings, mailoutbox, mail, words
):
    settings.MAIL_ENABLED = mail
    answers = {"role": "publisher", "email": "new@example.com"}

    page = client_for(owner).post(f"/workspaces/{workspace.pk}/invite/", answers, follow=True)

    assert words in page.text
    assert [page.context["link"] in message.body for message in mailoutbox] == [True] * mail


def test_the_last_owner_can_neither_leave_nor_step_down(owner, teammate):
    membership = owner.memberships.get()

    with pytest.raises(Refusal, match="needs an owner"):
        members.remove_member(owner, membership)
    with pytest.raises(Refusal, match="needs an owner"):
        members.change_role(owner, membership, Role.PUBLISHER)

    members.change_role(owner, teammate.memberships.get(), Role.OWNER)
    members.remove_member(owner, membership)
    assert not owner.memberships.exists()


def test_a_publisher_may_leave_but_not_promote_themselves(teammate, owner):
    with pytest.raises(PermissionDenied, match="Only owners"):
        members.change_role(teammate, teammate.memberships.get(), Role.OWNER)

    members.remove_member(teammate, teammate.memberships.get())

    assert not teammate.memberships.exists()


def test_a_removed_owner_keeps_no_way_back_and_lands_in_a_workspace_of_their_own(workspace, owner):
    second = make_user("second", workspace, Role.OWNER)
    key, link = issue_token(second, workspace, "Mine"), members.invite(second, workspace, "owner")
    client = client_for(second)
    client.post(f"/workspaces/{workspace.pk}/switch/")

    members.remove_member(owner, second.memberships.get())

    assert find_token(key) is None
    assert client.post(link).status_code == 404
    assert client.get("/accounts/").context["account"].workspace.name == "second’s press"


def test_invitations_members_and_workspaces_stop_at_their_limits(
    workspace, owner, outsider, monkeypatch
):
    for name in ("OPEN_INVITATIONS", "MEMBERS_PER_WORKSPACE", "WORKSPACES_PER_OWNER"):
        monkeypatch.setattr(limits, name, 1)
    link = members.invite(owner, workspace, Role.PUBLISHER)
    client = client_for(owner)

    invited = client.post(f"/workspaces/{workspace.pk}/invite/", {"role": "owner"})

    assert "Withdraw one first" in invited.text
    assert "which is the limit" in client_for(outsider).post(link).text
    assert "which is the limit" in client.post("/workspaces/", {"name": "More"}).text


def test_an_owner_switches_review_on_and_a_refused_name_changes_nothing(workspace, owner):
    client, page = client_for(owner), f"/workspaces/{workspace.pk}/"

    assert "required" in client.post(page, {"name": " ", "review_required": "on"}).text
    workspace.refresh_from_db()
    assert not workspace.review_required

    client.post(page, {"name": "Pip Press", "review_required": "on"})
    workspace.refresh_from_db()
    assert (workspace.name, workspace.review_required) == ("Pip Press", True)
