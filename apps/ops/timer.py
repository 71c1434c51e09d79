"""Celery beat, with a schedule that is kept in memory, so that a kill has no file to corrupt."""

import logging

from celery.beat import ScheduleEntry, Scheduler, Service
from django.db.models.functions import Now

from apps.jobs.models import Beat
from apps.jobs.tasks import database_may_be_down
from apps.ops.supervisor import host_name
from config.celery import app

logger = logging.getLogger(__name__)


class PatientScheduler(Scheduler):
    """Skips a beat while the broker is down, and says so in one line."""

    producer = None

    def apply_entry(self, entry: ScheduleEntry, producer: object = None) -> None:
        try:
            app.send_task(entry.task, **entry.options)
        except Exception as error:
            logger.warning("The broker did not take %s: %s", entry.task, error)
            return
        with database_may_be_down():
            Beat.objects.update_or_create(name=host_name(), defaults={"seen_at": Now()})


def run_beat() -> None:
    Service(app, scheduler_cls=PatientScheduler).start()
