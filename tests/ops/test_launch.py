import pytest
from django.core.management import call_command, get_commands

import manage
from apps.cli.main import COMMANDS
from apps.ops import launch, libraries
from apps.refusal import Refusal
from tests.support.site import Site


def test_the_help_lists_every_command_and_no_other(capsys):
    ours = {name for name, app in get_commands().items() if app.startswith("apps.")}
    assert launch.SUMMARIES.keys() == ours | set(COMMANDS)
    assert launch.main([]) == 0
    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines() if line[:1] == " "]
    assert listed == list(launch.SUMMARIES)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("serv", "Did you mean serve?"),
        ("serve --port http", "--port: 'http' is not a whole number from 0 to 65,535"),
        ("serve --jobs 0", "--jobs: '0' is not a whole number"),
        ("worker --queues print", "--queues: 'print' is not a list of queues"),
        ("backup", "required: FILE. See dominopress backup --help."),
    ],
)
def test_a_bad_command_line_is_refused_in_one_line(line, words):
    name, *arguments = line.split()
    with pytest.raises(Refusal) as refused:
        launch.run(name, arguments)
    assert words in str(refused.value)


def test_a_bad_variable_is_refused_with_status_2_and_no_traceback(tmp_path):
    done = Site(tmp_path, DATABASE_URL="mysql://press:hunter2@127.0.0.1/press").manage(
        "serve", status=2
    )
    assert done.stdout == ""
    assert done.stderr.startswith("DATABASE_URL: ")
    assert done.stderr.count("\n") == 1
    assert "hunter2" not in done.stderr


def test_a_command_without_a_database_makes_no_data_folder(tmp_path):
    site = Site(tmp_path)
    assert "--seed" in site.manage("generate", "--help").stdout
    assert not site.data.exists()


@pytest.mark.parametrize("command", ["serve", "worker", "build"])
def test_without_its_libraries_a_command_that_sets_pages_gives_the_remedy(command, monkeypatch):
    monkeypatch.setattr(libraries, "LIBRARIES", ("never-made",))
    with pytest.raises(Refusal, match="without never-made") as refused:
        manage.dispatch([command, "--no-such-option"])
    assert libraries.install_command() in str(refused.value)


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
