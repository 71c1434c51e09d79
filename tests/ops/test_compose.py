"""docker-compose.yml as Compose reads it, and its services run as plain processes.

Only addresses change: host names and ports become spare loopback ports, and volumes folders.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.installations import printable
from tests.support.processes import Process, spare_port, wait_for
from tests.support.programs import require
from tests.support.servers import Postgres, Redis
from tests.support.site import MANAGE, ROOT, Api, Site, outside_environment

pytestmark = pytest.mark.slow

LASTING = ("web", "generate", "render", "beat", "postgres", "redis")
DOCKERFILE = (ROOT / "Dockerfile").read_text()


@pytest.fixture(scope="module")
def services():
    command = [require("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    output = subprocess.check_output(command, cwd=ROOT, env=outside_environment())
    return json.loads(output)["services"]


def test_every_lasting_service_has_a_health_check_and_is_restarted(services):
    assert services.keys() == {*LASTING, "keys", "migrate"}
    for name in LASTING:
        assert services[name]["healthcheck"]["test"][0] == "CMD"
        assert services[name]["restart"] == "unless-stopped"


def test_migrations_run_once_before_any_part_of_the_app(services):
    assert services["migrate"]["restart"] == "no"
    for name in LASTING[:4]:
        waits = services[name]["depends_on"]["migrate"]["condition"]
        assert waits == "service_completed_successfully"


def test_nothing_runs_as_root(services):
    (image_user,) = re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)
    for service in services.values():
        assert service.get("user", image_user if "build" in service else "root") != "root"


def test_no_secret_is_built_in(services):
    for service in services.values():
        for name, value in service.get("environment", {}).items():
            assert not (re.search("PASSWORD$|SECRET", name) and value)
            assert not re.search(r"://[^/@]*:[^/@]+@", value)


def test_only_the_web_is_published_on_loopback_and_workers_can_be_scaled(services):
    published = {name: each["ports"] for name, each in services.items() if "ports" in each}
    assert list(published) == ["web"]
    assert published["web"][0]["host_ip"] == "127.0.0.1"
    assert not any("container_name" in service for service in services.values())


class Plain:
    """Runs a service's command in its environment, on copies of what the Dockerfile copies."""

    def __init__(self, services, folder):
        self.services, self.folder = services, folder
        self.app = folder / "app"
        for name in ("app", "data", "keys"):
            (folder / name).mkdir()
        for line in re.findall(r"^COPY (.+) \S+$", DOCKERFILE, re.MULTILINE):
            for name in shlex.split(line):
                subprocess.run(["cp", "-R", ROOT / name, self.app], check=True)
        self.port = spare_port()
        self.swaps = {
            "^/data": f"{folder}/data",
            "^/keys": f"{folder}/keys",
            r"^0\.0\.0\.0$": "127.0.0.1",
            r"\b8000$": str(self.port),
        }

    def local(self, text):
        for pattern, replacement in self.swaps.items():
            if re.search(pattern, text):
                return re.sub(pattern, replacement, text)
        return text

    def prepared(self, name, command=None):
        service = self.services[name]
        program, *arguments = command or service["command"]
        programs = {"python": [sys.executable], "dominopress": [MANAGE[0], self.app / "manage.py"]}
        own = {key: self.local(value) for key, value in service.get("environment", {}).items()}
        options = {"env": outside_environment() | own, "cwd": self.app}
        return [
            *(programs.get(program) or [require(program)]),
            *map(self.local, arguments),
        ], options

    def run(self, name, command=None):
        command, options = self.prepared(name, command)
        return subprocess.run(command, capture_output=True, text=True, timeout=300, **options)

    def is_healthy(self, name):
        return self.run(name, self.services[name]["healthcheck"]["test"][1:]).returncode == 0

    def spawn(self, name):
        command, options = self.prepared(name)
        return Process(command, self.folder / f"{name}.log", **options).start()


def test_the_services_make_a_book_together(services, tmp_path):
    plain = Plain(services, tmp_path)
    assert plain.run("keys").returncode == 0
    database = services["postgres"]["environment"]
    password = Path(plain.local(database["POSTGRES_PASSWORD_FILE"])).read_text()
    assert database["POSTGRES_USER"] == Postgres.user
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(password, services["postgres"]["command"][1:]))
        postgres.new_database(database["POSTGRES_DB"])
        redis = stack.enter_context(Redis(services["redis"]["command"][1:]))
        plain.swaps |= {
            "@postgres:5432": f"@127.0.0.1:{postgres.port}",
            "//redis:6379": f"//127.0.0.1:{redis.port}",
            "^5432$": str(postgres.port),
            "^6379$": str(redis.port),
        }
        migrated = plain.run("migrate")
        assert migrated.returncode == 0, migrated.stderr
        assert not any(map(plain.is_healthy, ["web", "render", "beat"]))

        site = stack.enter_context(Site(tmp_path / "client"))
        site.url = f"http://127.0.0.1:{plain.port}"
        site.processes += map(plain.spawn, LASTING[:4])
        for name in LASTING:
            wait_for(lambda name=name: plain.is_healthy(name), f"{name} to be healthy", pause_s=1)
        api = Api(site, plain.run("web", ["dominopress", "adduser", "ada"]).stdout.strip())
        book_id = api.start(printable())
        assert api.wait(book_id)["state"] == "ready"
        assert api.file(book_id, "interior.pdf").startswith(b"%PDF")

        web, generate, render, _ = (process.log for process in site.processes)
        assert f"http://localhost:{plain.port}/welcome/" in web
        assert ("books.generate" in generate, "books.render" in generate) == (True, False)
        assert ("books.generate" in render, "books.render" in render) == (False, True)
        checkup = plain.run("web", ["dominopress", "doctor"])
        assert checkup.returncode == 0, checkup.stdout
