"""The standing cast of every permission test."""

from types import SimpleNamespace

import pytest
from django.test import Client

from apps.accounts import rates
from apps.accounts.models import Membership, Role, User, Workspace
from apps.accounts.tokens import issue_token
from apps.accounts.workspaces import create_workspace

PASSWORD = "double-six-spinner"


def make_user(name, workspace=None, role=Role.OWNER, **fields):
    """A user with no password, because hashing one is slow. Sign in with `client_for`."""
    user = User.objects.create_user(name, f"{name}@example.com", **fields)
    if workspace is None:
        create_workspace(user, f"{name.title()} Books")
    else:
        Membership.objects.create(workspace=workspace, user=user, role=role)
    return user


def client_for(user, **options):
    """A browser signed in as `user`, or an anonymous one for None."""
    client = Client(**options)
    if user is not None:
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client


def api_client_for(user, **options):
    """A script holding a token for the first workspace of `user`."""
    workspace = user.memberships.earliest("id").workspace
    key = issue_token(user, workspace, "Tests")
    return Client(headers={"Authorization": f"Bearer {key}"}, **options)


@pytest.fixture
def workspace(db):
    return Workspace.objects.create(name="Boneyard Press")


@pytest.fixture
def owner(workspace):
    return make_user("owner", workspace, Role.OWNER)


@pytest.fixture
def teammate(workspace):
    return make_user("teammate", workspace, Role.PUBLISHER)


@pytest.fixture
def reviewer(workspace):
    return make_user("reviewer", workspace, Role.REVIEWER)


@pytest.fixture
def outsider(db):
    """The owner of another workspace."""
    return make_user("outsider")


@pytest.fixture
def site_admin(db):
    """A superuser who is no member of `workspace`."""
    return make_user("admin", is_staff=True, is_superuser=True)


@pytest.fixture
def still_clock(monkeypatch):
    """Holds the rate limits' clock 15 seconds into an hour, so that no window ends mid-test."""
    clock = SimpleNamespace(now_s=3615)
    monkeypatch.setattr(rates, "time", SimpleNamespace(time=lambda: clock.now_s))
    return clock
