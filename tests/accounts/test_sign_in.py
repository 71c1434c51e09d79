from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F

from apps import limits
from tests.cast import PASSWORD, client_for, make_user

SIGN_IN = "/accounts/sign-in/"


@pytest.fixture(autouse=True)
def _owner_has_a_password(owner):
    owner.set_password(PASSWORD)
    owner.save()


def sign_in(client, name="owner", password=PASSWORD, **extra):
    return client.post(SIGN_IN, {"username": name, "password": password}, **extra)


def test_signing_in_returns_to_the_page_that_was_asked_for(client):
    asked = client.get("/accounts/tokens/")

    response = client.post(asked.url, {"username": "Owner", "password": PASSWORD})

    assert response.url == "/accounts/tokens/"


def test_signing_in_never_leads_to_another_site(client):
    answers = {"username": "owner", "password": PASSWORD, "next": "https://example.org/"}

    assert client.post(SIGN_IN, answers).url == "/"


def test_a_wrong_name_and_a_wrong_password_get_the_same_words(client):
    for response in (sign_in(client, "nobody"), sign_in(client, password="wrong")):
        assert "do not match" in response.text


def test_an_email_address_signs_in_unless_two_accounts_share_it(owner):
    assert sign_in(client_for(None), "Owner@Example.com").status_code == 302

    twin = make_user("twin")
    twin.email = owner.email
    twin.save()

    assert "use your username" in sign_in(client_for(None), owner.email).text


def test_wrong_passwords_by_name_and_by_address_count_together(client, owner):
    for attempt in range(limits.SIGN_IN_FAILURES):
        sign_in(client, ["owner", owner.email][attempt % 2], "wrong")

    assert sign_in(client, owner.email).status_code == 429


def test_only_the_right_password_learns_that_an_account_is_deactivated(client, owner):
    owner.is_active = False
    owner.save()

    assert "is deactivated" in sign_in(client).text
    assert "do not match" in sign_in(client, password="wrong").text


def test_wrong_passwords_pause_the_name_however_it_is_capitalized(client):
    for attempt in range(limits.SIGN_IN_FAILURES):
        sign_in(client, ["owner", "OWNER", "Owner"][attempt % 3], "wrong")

    paused = sign_in(client)

    assert paused.status_code == 429 and "paused for 15 minutes" in paused.text
    assert client.get("/accounts/").status_code == 302


def test_the_pause_ends_by_itself_and_spares_other_addresses(client):
    for _ in range(limits.SIGN_IN_FAILURES):
        sign_in(client, password="wrong")

    assert sign_in(client_for(None), REMOTE_ADDR="127.0.0.2").status_code == 302
    assert sign_in(client).status_code == 429
    pause = timedelta(minutes=limits.SIGN_IN_LOCK_MINUTES, seconds=1)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - pause)
    assert sign_in(client).status_code == 302


def test_one_address_cannot_try_name_after_name(client, monkeypatch, still_clock):
    monkeypatch.setattr(limits, "SIGN_INS_PER_MINUTE", 3)

    statuses = [sign_in(client, f"name{number}").status_code for number in range(4)]

    assert statuses == [200, 200, 200, 429]


def test_the_admin_has_no_sign_in_form_of_its_own(client, owner):
    response = client.post("/admin/login/", {"username": "owner", "password": PASSWORD})

    assert response.url.startswith(SIGN_IN)
    assert client_for(owner).get("/admin/", follow=True).status_code == 403


def test_htmx_is_sent_to_sign_in_as_a_whole_page(client):
    headers = {"HX-Request": "true", "HX-Current-URL": "http://testserver/workspaces/"}

    response = client.get("/notifications/", headers=headers)

    assert response.status_code == 401
    assert response["HX-Redirect"] == f"{SIGN_IN}?next=/workspaces/%23interrupted"


def test_signing_out_takes_a_post(owner):
    client = client_for(owner)

    assert client.get("/accounts/sign-out/").status_code == 405
    client.post("/accounts/sign-out/")
    assert client.get("/accounts/").status_code == 302


def test_pages_past_the_rate_limit_wait_for_the_next_minute(
    owner, teammate, monkeypatch, still_clock
):
    monkeypatch.setattr(limits, "PAGE_REQUESTS_PER_MINUTE", 2)
    client = client_for(owner)

    *allowed, refused = [client.get("/accounts/") for _ in range(3)]

    assert [response.status_code for response in allowed] == [200, 200]
    assert (refused.status_code, refused["Retry-After"]) == (429, "45")
    assert client_for(teammate).get("/accounts/").status_code == 200
    still_clock.now_s += 45
    assert client.get("/accounts/").status_code == 200
