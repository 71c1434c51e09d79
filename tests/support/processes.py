"""Real processes for tests: started on spare loopback ports, watched, and always stopped."""

import random
import signal
import socket
import subprocess
import time
from contextlib import suppress

import psutil


def spare_port():
    """Below the ports given to clients, one of which could take it while its server restarts.

    The port 10,000 higher is spare too, since SeaweedFS uses both.
    """
    for port in random.SystemRandom().sample(range(12_000, 22_000), 200):
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", port)),
            socket.create_server(("127.0.0.1", port + 10_000)),
        ):
            return port
    raise AssertionError("No port is spare.")


def wait_for(condition, what, timeout_s=180, pause_s=0.1):
    """The condition's first true value. The timeout is for a hang, not a measure of speed."""
    deadline = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {timeout_s} s in vain for {what}."
        time.sleep(pause_s)
    return value


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A command with its output in a file. It can be stopped and started again."""

    def __init__(self, command, log_path, **options):
        self.command = [str(part) for part in command]
        self.log_path = log_path
        self.options = options
        self.popen = None

    def start(self):
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.options,
            )
        return self

    @property
    def log(self):
        return self.log_path.read_text(errors="replace")

    def family(self):
        """The process and everything that it has started."""
        try:
            parent = psutil.Process(self.popen.pid)
            return [parent, *parent.children(recursive=True)]
        except psutil.NoSuchProcess:
            return []

    def wait_until(self, condition, what, timeout_s=600):
        def met():
            assert self.popen.poll() is None, f"{self.command} ended:\n{self.log}"
            return condition()

        return wait_for(met, what, timeout_s)

    def stop(self, how=signal.SIGTERM):
        if self.popen is None or self.popen.poll() is not None:
            return
        family = self.family()
        self.popen.send_signal(how)
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(15)
        signal_all(family, signal.SIGKILL)
        self.popen.wait()

    def kill(self):
        """As a power cut would: the process and all of its children at once."""
        signal_all(self.family(), signal.SIGKILL)
        self.popen.wait()


def signal_all(processes, how):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(how)
