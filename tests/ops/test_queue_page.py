import pytest
from django.urls import reverse

from apps.jobs.execution import claim, give_up
from apps.jobs.models import Beat, Job, Worker, from_now
from tests.cast import client_for
from tests.jobs.toy import add_worker


def page_for(user):
    return client_for(user).get(reverse("ops:queues"))


def test_it_shows_the_oldest_waiting_job_and_what_is_not_running(queued, site_admin):
    text = page_for(site_admin).text
    assert f"Job {Job.objects.get().pk}</a> of book {queued.pk}" in text
    assert "Beat is not running" in text
    assert "No worker is running" in text


def test_it_shows_workers_and_failures_with_their_reasons_as_text(queued, site_admin):
    Beat.objects.create(name="here")
    worker = add_worker(peak_mb=321)
    give_up(claim(Job.objects.get().pk), "<b>The disk</b> is full.")
    text = page_for(site_admin).text
    assert "&lt;b&gt;The disk&lt;/b&gt; is full." in text
    assert worker.name in text
    assert "321 MB" in text
    assert "not running" not in text


def test_it_is_for_site_admins_alone(owner, reviewer, outsider):
    statuses = [page_for(user).status_code for user in (owner, reviewer, outsider, None)]
    assert statuses == [403, 403, 403, 302]


@pytest.mark.parametrize(("embedded", "without_workers"), [(True, 503), (False, 200)])
def test_health_waits_only_for_the_servers_own_workers(
    db, client, settings, embedded, without_workers
):
    settings.EMBEDDED_BROKER = embedded
    add_worker()
    assert client.get("/healthz").status_code == 200
    Worker.objects.update(seen_at=from_now(-3600))
    assert client.get("/healthz").status_code == without_workers
