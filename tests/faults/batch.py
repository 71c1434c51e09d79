"""A batch of books to disturb, and the proof that it came to no harm."""

import hashlib
import json
import signal
import sqlite3
from contextlib import closing, contextmanager

import psutil

from tests.support.installations import printable
from tests.support.processes import is_running, signal_all, wait_for

# Short enough for quick tests, and long enough for a heartbeat on a busy machine.
LEASE_S = 4
# Only the ledger's own waits scale with the lease, so this is a bound on hangs and not on speed.
PATIENCE_S = 150
# Each book takes two chunks, which may arrive in either order.
BOOKS = [printable(f"Book {seed}", seed, 24, 8, "hard") for seed in (11, 12, 13)]


class Batch:
    def __init__(self, api):
        self.api, self.site = api, api.site
        self.ids = []

    def start(self):
        """The workers are held until every book is in, so that none is done before the fault."""
        with self.frozen(self.workers()):
            self.send()
        return self

    def send(self):
        self.ids = [self.api.start(book) for book in BOOKS]

    def workers(self):
        return self.children("worker")

    def children(self, command):
        everyone = [child for process in self.site.processes for child in process.family()[1:]]
        return [child for child in everyone if is_running(child) and command in child.cmdline()]

    def jobs(self, columns, condition):
        return self.site.query(
            f"SELECT {columns} FROM jobs_job AS job "
            "JOIN books_run AS run ON run.group_id = job.group_id "
            "LEFT JOIN jobs_worker AS worker ON worker.token = job.token AND job.token <> '' "
            f"WHERE run.book_id IN ({','.join(map(str, self.ids))}) AND {condition} ORDER BY job.id"
        )

    def catch(self, condition="1 = 1"):
        """Freeze a worker while it has one of the batch's jobs in hand; return both."""

        def in_hand():
            return self.jobs("worker.pid, job.id", f"job.state = 'running' AND {condition}")

        def caught():
            for pid, job_id in in_hand():
                if pid is None or not psutil.pid_exists(pid):
                    continue
                worker = psutil.Process(pid)
                worker.suspend()
                if is_running(worker) and self._holds_no_lock() and (pid, job_id) in in_hand():
                    return worker, job_id
                worker.resume()
            return None

        return wait_for(caught, "a worker with a job in hand", PATIENCE_S, pause_s=0.005)

    def _holds_no_lock(self):
        """Frozen inside a write, a worker holds up others, which is another test's matter."""
        if "DATABASE_URL" in self.site.environment:
            in_transaction = "SELECT pid FROM pg_stat_activity WHERE state LIKE 'idle in trans%'"
            return not self.site.query(in_transaction)
        try:
            with closing(sqlite3.connect(self.site.data / "dominopress.sqlite3", 0.3)) as link:
                link.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        return True

    @contextmanager
    def frozen(self, processes):
        def freeze():
            signal_all(processes, signal.SIGSTOP)
            return self._holds_no_lock() or signal_all(processes, signal.SIGCONT)

        try:
            wait_for(freeze, "a moment between writes")
            yield
        finally:
            signal_all(processes, signal.SIGCONT)

    def in_the_middle(self):
        """Return once some of the work is done, and a job is running."""
        wait_for(lambda: self.jobs("job.id", "job.state = 'done'"), "a first job", pause_s=0.005)
        worker, _ = self.catch()
        worker.send_signal(signal.SIGCONT)

    def ended(self):
        return [self.api.wait(book_id, PATIENCE_S) for book_id in self.ids]

    def resume_failed(self):
        for book in self.ended():
            if book["state"] == "failed":
                assert self.api.call(f"books/{book['id']}/resume", {})[0] == 200

    def puzzles(self):
        """Each book's records, once all are ready, whole, and stored exactly once."""
        counts = [book["sections"][0]["count"] for book in BOOKS]
        ended = [(book["state"], book["done"], book["error"]) for book in self.ended()]
        assert ended == [("ready", count, "") for count in counts]
        assert not self.jobs("job.id", "job.state <> 'done'")
        books = []
        for book_id, count in zip(self.ids, counts, strict=True):
            rows = f"WHERE book_id = {book_id}"
            assert self.site.query(f"SELECT count(*) FROM books_puzzle {rows}") == [(count,)]
            ((edition,),) = self.site.query(f"SELECT id FROM books_edition {rows}")
            sums = f"SELECT name, sha256 FROM books_storedfile WHERE edition_id = {edition}"
            interior = self.api.file(book_id, "interior.pdf")
            assert ("interior.pdf", hashlib.sha256(interior).hexdigest()) in self.site.query(sums)
            lines = self.api.file(book_id, "puzzles.jsonl").splitlines()
            books.append([json.loads(line) for line in lines])
        return books
