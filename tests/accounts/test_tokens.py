from io import StringIO

import pytest
from django.core.management import call_command

from apps import limits
from apps.accounts.models import ApiToken, Role, User
from apps.accounts.tokens import find_token, issue_token
from apps.refusal import Refusal
from tests.cast import client_for


def test_a_token_is_shown_once_and_never_stored(owner):
    client = client_for(owner)

    page = client.post("/accounts/tokens/", {"name": "Nightly"}, follow=True)

    key = page.context["key"]
    assert key in page.text and "no-store" in page["Cache-Control"]
    assert find_token(key).user == owner
    assert key not in client.get("/accounts/tokens/", follow=True).text
    assert key not in str([*ApiToken.objects.values(), *client.session.values()])
    # The page was reached by a redirect, so reloading it sends no form.
    assert page.request["REQUEST_METHOD"] == "GET" and ApiToken.objects.count() == 1


def test_a_new_token_is_not_shown_to_the_next_user_of_the_browser(owner, teammate):
    client = client_for(owner)
    sent = client.post("/accounts/tokens/", {"name": "Nightly"})

    client.force_login(teammate, backend="django.contrib.auth.backends.ModelBackend")

    assert "dp_" not in client.get(sent.url).text


def test_only_its_holder_can_revoke_a_token(workspace, owner, teammate):
    key = issue_token(teammate, workspace, "Nightly")
    revoke = f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/"

    assert client_for(owner).post(revoke).status_code == 404
    assert find_token(key)
    client_for(teammate).post(revoke)
    assert find_token(key) is None


def test_a_token_stops_with_its_user_or_their_membership(workspace, teammate, reviewer):
    keys = [issue_token(user, workspace, "Nightly") for user in (teammate, reviewer)]

    User.objects.filter(pk=teammate.pk).update(is_active=False)
    reviewer.memberships.all().delete()

    assert [find_token(key) for key in keys] == [None, None]


def test_tokens_stop_at_the_limit(workspace, owner, monkeypatch):
    monkeypatch.setattr(limits, "API_TOKENS_PER_USER", 1)
    issue_token(owner, workspace, "First")

    assert "Revoke one first" in client_for(owner).post("/accounts/tokens/", {"name": "2"}).text


@pytest.mark.parametrize("admin", [False, True])
def test_adduser_prints_only_a_token_for_a_new_workspace(db, admin):
    call_command("adduser", "press", admin=admin, stdout=(printed := StringIO()))

    (key,) = printed.getvalue().splitlines()
    token = find_token(key)
    assert (token.user.username, token.user.is_superuser) == ("press", admin)
    assert token.workspace.memberships.get().role == Role.OWNER
    assert not token.user.has_usable_password()


@pytest.mark.parametrize(
    ("name", "words"),
    [("Owner", "already"), ("two words", "letters"), ("", "blank"), ("x" * 151, "150")],
)
def test_adduser_refuses_a_name_with_the_reason(owner, name, words):
    with pytest.raises(Refusal, match=words):
        call_command("adduser", name)
    assert User.objects.count() == 1
