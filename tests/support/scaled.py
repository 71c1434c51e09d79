"""Runs the tests that use the database on PostgreSQL and Redis. Arguments go to pytest."""

import os
import subprocess
import sys

import pytest

from tests.support.servers import Postgres, Redis


def main():
    try:
        with Postgres() as postgres, Redis() as redis:
            servers = {"TEST_DATABASE_URL": postgres.url(), "TEST_BROKER_URL": redis.url}
            command = [sys.executable, "-m", "pytest", *sys.argv[1:]]
            return subprocess.call(command, env=os.environ | servers)
    except (pytest.skip.Exception, pytest.fail.Exception) as missing:
        return f"The tests did not run on PostgreSQL and Redis: {missing}."


if __name__ == "__main__":
    sys.exit(main())
