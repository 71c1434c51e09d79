import pytest

from apps.accounts.first_run import create_first_admin, first_run_path
from apps.accounts.models import FirstRunLink, Role, User
from apps.refusal import Refusal
from tests.cast import PASSWORD, client_for, make_user

pytestmark = pytest.mark.django_db

ANSWERS = {"username": "first", "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_a_signed_in_admin_who_owns_a_workspace_without_review(client):
    response = client.post(first_run_path(), ANSWERS | {"workspace_name": "Pip Press"})

    admin = User.objects.get()
    membership = admin.memberships.get()
    assert response.url == "/"
    assert admin.is_superuser and admin.is_staff and admin.check_password(PASSWORD)
    assert (membership.role, membership.workspace.name) == (Role.OWNER, "Pip Press")
    assert not membership.workspace.review_required
    assert client.get("/accounts/").status_code == 200


def test_using_one_link_ends_it_and_every_other(client):
    used, other = first_run_path(), first_run_path()
    client.post(used, ANSWERS)

    for path in (used, other):
        assert client_for(None).post(path, ANSWERS | {"username": "second"}).status_code == 404
    assert User.objects.count() == 1
    assert first_run_path() is None


def test_the_slower_of_two_people_with_the_form_open_is_turned_away():
    key = first_run_path().split("/")[2]
    create_first_admin(key, User(username="quick"), "")

    with pytest.raises(Refusal, match="has been used"):
        create_first_admin(key, User(username="slow"), "")


def test_a_link_stops_working_once_a_user_is_made_another_way(client):
    path = first_run_path()
    make_user("scripted")

    assert client.get(path).status_code == 404


def test_a_link_that_was_never_printed_makes_nobody(client):
    first_run_path()

    assert client.post(f"/welcome/{'0' * 48}/", ANSWERS).status_code == 404
    assert not User.objects.exists()


def test_the_database_does_not_hold_the_key():
    key = first_run_path().split("/")[2]

    assert key not in str(list(FirstRunLink.objects.values()))


def test_a_weak_password_is_refused_and_the_link_and_the_typing_survive(client):
    path = first_run_path()
    weak = {"password1": "password", "password2": "password", "workspace_name": "Pip Press"}

    page = client.post(path, ANSWERS | weak).text

    assert "too common" in page and 'value="Pip Press"' in page
    assert page.index("too common") < page.index("Password again")
    assert client.post(path, ANSWERS).status_code == 302


def test_the_sign_in_page_points_to_the_link_while_there_is_no_user(client):
    assert "printed when it started" in client.get("/accounts/sign-in/").text
    make_user("someone")
    assert "printed when it started" not in client.get("/accounts/sign-in/").text
