"""Holds this release to what each earlier one stored."""

import hashlib
import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from apps.press.bundle import load_book
from apps.press.planning import plan_edition
from tests.support.site import ROOT, Api, Site

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/kept.json"))
VISIT = "from tests.releases.visit import *"
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def kept_by(release):
    return json.loads((release / "kept.json").read_text())


def holds(now, then):
    """Whether every old setting has its old value. New keys may have joined them."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_the_first_release_is_kept():
    assert "1.0.0" in [release.name for release in RELEASES]


@each_release
def test_its_book_file_gives_the_same_settings_and_can_be_printed(release):
    spec, assets = load_book(release / "book.zip")
    then = kept_by(release)["spec"]
    then["sections"][0]["images"] = "faces-1/"
    assert holds(spec.to_data(), then)
    assert len(plan_edition(spec, assets).places) == len(kept_by(release)["fingerprints"])


@each_release
def test_its_data_folder_opens_whole_and_its_work_goes_on(release, tmp_path):
    kept = kept_by(release)
    with Site(tmp_path, PYTHONPATH=ROOT) as site:
        ZipFile(release / "data.zip").extractall(site.data)
        api = Api(site.serve("--jobs", 1), kept["token"])

        for name, sha256 in kept["files"].items():
            assert hashlib.sha256(api.file(kept["book"], name)).hexdigest() == sha256
        halted, book = kept["halted"], kept["book"]
        site.python(f"{VISIT}; open_everything(); carry_on({halted}, {book})")

        assert [api.wait(each)["state"] for each in (halted, book)] == ["ready", "ready"]
        assert site.python(f"{VISIT}; print_puzzles({book})").split() == [
            "2",
            *kept["fingerprints"],
        ]


@each_release
def test_its_backup_is_restored_whole(release, tmp_path):
    backup = shutil.copy(release / "backup.zip", tmp_path)
    with ZipFile(release / "data.zip") as data, ZipFile(backup, "a") as whole:
        for name in data.namelist():
            if name.startswith("files/"):
                whole.writestr(name, data.read(name))
    kept = kept_by(release)
    with Site(tmp_path, PYTHONPATH=ROOT) as site:
        site.manage("restore", backup)
        printed = site.python(f"{VISIT}; open_everything(); print_puzzles({kept['book']})")
    assert printed.split() == ["1", *kept["fingerprints"]]
