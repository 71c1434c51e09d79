"""Chooses which jobs go next, and sends one for each idle worker.

A broker delivers first come, first served, so a long queue there would decide the order. Holding
jobs back until a worker is free leaves the choice here, at the last moment.
"""

import logging
from collections.abc import Collection

from django.conf import settings
from django.db import transaction
from django.db.models import F, FloatField, QuerySet
from django.db.models.functions import Cast, Ln, Now

from apps.jobs.models import Job, State, Worker, from_now

logger = logging.getLogger(__name__)

# A group of half the size goes first until its tenant is about ten worker seconds ahead.
HANDICAP_S = 15.0


def in_turn(queues: Collection[str]) -> QuerySet[Job]:
    """The jobs that may start now, most deserving first.

    Tenants take turns by the worker time they have used, with a handicap that grows with the
    logarithm of a group's size. So a small book passes large ones, even its own tenant's, while no
    stream of small books holds up another tenant for more than two worker minutes.
    """
    handicap = HANDICAP_S * Ln(Cast(F("group__size") + 1, FloatField()))
    return Job.objects.filter(state=State.WAITING, due_at__lte=Now(), queue__in=queues).order_by(
        F("group__tenant__used_s") + handicap, "group_id", "id"
    )


def dispatch_soon() -> None:
    """Dispatch once the transaction commits. If that fails, the next sweep does it."""
    transaction.on_commit(dispatch, robust=True)


def dispatch() -> None:
    """Send jobs until each idle worker has one coming.

    No lock is taken. Two callers at once may send a job too many, which only waits its turn.
    """
    idle = list(Worker.objects.alive().filter(token="").values_list("queues", flat=True))
    if not idle:
        return
    idle.sort(key=len)
    for queue in Job.objects.filter(state=State.SENT).values_list("queue", flat=True):
        _assign(idle, queue)
    while idle:
        served = {queue for queues in idle for queue in queues}
        job = in_turn(served).only("kind", "queue").first()
        if job is None:
            return
        _assign(idle, job.queue)
        lost_at = from_now(settings.JOB_LEASE_SECONDS / 4)
        waiting = Job.objects.filter(pk=job.pk, state=State.WAITING)
        if not waiting.update(state=State.SENT, due_at=lost_at):
            # Another caller sent this one, and goes on to the other idle workers.
            continue
        if not send(job):
            return


def send(job: Job) -> bool:
    from config.celery import app

    try:
        app.send_task(job.kind, args=[job.pk], queue=job.queue)
    except Exception as error:
        # Each transport has its own exceptions, and the remedy for all of them is to wait.
        logger.warning("The broker did not take %s, which will be sent again: %s", job, error)
        return False
    return True


def _assign(idle: list[list[str]], queue: str) -> None:
    """Count as busy the most specialized of the idle workers that serve `queue`."""
    for queues in idle:
        if queue in queues:
            idle.remove(queues)
            return
