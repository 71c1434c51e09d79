import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from apps.accounts.first_run import first_run_path
from apps.cli.arguments import add_jobs, whole_number
from apps.jobs.kinds import Queue
from apps.ops import supervisor, web


class Command(BaseCommand):
    help = "Run the web app and, unless CELERY_BROKER_URL is set, its workers and beat."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this computer only")
        parser.add_argument(
            "--port",
            type=whole_number(0, 65_535),
            default=8000,
            help="default: 8000; 0 takes a spare one",
        )
        add_jobs(parser)
        parser.add_argument("--no-worker", action="store_true", help="run only the web app")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = web.listen(host, port)
        web.settle_address(host, listener.getsockname()[1])
        supervisor.use_own_temporary_folder()
        children = []
        if settings.EMBEDDED_BROKER and not options["no_worker"]:
            children = [*supervisor.workers(options["jobs"], list(Queue)), supervisor.beat()]
        with supervisor.supervising(children):
            self.greet(host)
            threading.Thread(target=web.warm_up, name="warm-up", daemon=True).start()
            web.serve(listener)

    def greet(self, host: str) -> None:
        lines = [
            f"Dominopress is at {settings.SITE_URL}/ (Ctrl-C stops it)",
            f"Its data is in {settings.DATA_DIR}",
        ]
        if web.answers_locally_only(host):
            lines.append("For other computers, set DOMINOPRESS_URL to the address they will use.")
        if path := first_run_path():
            lines += ["", "Open this link to make the first account. It works once:", ""]
            lines += [f"    {settings.SITE_URL}{path}", ""]
        self.stdout.write("\n".join(lines) + "\n")
        self.stdout.flush()
