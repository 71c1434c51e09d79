from tests.support.site import Site


def test_a_job_past_its_deadline_is_ended_even_inside_compiled_code(tmp_path):
    # This pattern backtracks for years, in C, without letting another thread run.
    code = (
        "import re\n"
        "from apps.jobs.tasks import deadline\n"
        "with deadline(0.2): re.match('(a+)+$', 'a' * 80 + 'b')"
    )
    ended = Site(tmp_path).manage("shell", "--no-imports", "--command", code, status=1)
    assert "Timeout" in ended.stderr
