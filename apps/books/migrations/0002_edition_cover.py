"""Gives each edition of release 1.0.0 the measurements that its cover was made with.

The figures are that release's, and stay here whatever a printer changes later.
"""

import re
from collections.abc import Sequence
from typing import Any

from django.db import migrations, models

SPINE_PER_PAGE_IN = {
    "white": 0.002252,
    "cream": 0.0025,
    "groundwood": 0.00235,
    "standard-color": 0.002252,
    "premium-color": 0.002347,
}
NAMED_TRIMS = {"letter": (8.5, 11), "a4": (8.27, 11.69)}
MM = 1 / 25.4


def trim_in(typed: str) -> Sequence[float]:
    name = typed.strip().lower().removeprefix("us ")
    numbers = re.findall(r"\d+(?:[.,]\d+)?", name)
    return NAMED_TRIMS.get(name) or [round(float(n.replace(",", ".")), 3) for n in numbers]


def cover_of(settings: dict[str, Any], pages: int) -> dict[str, Any]:
    stock = settings["paper"] if settings["ink"] == "black" else settings["ink"]
    (width, height), spine, edge = (
        trim_in(settings["trim"]),
        pages * SPINE_PER_PAGE_IN[stock],
        0.125,
    )
    if settings["target"] == "kdp-hardcover":
        width, height, spine, edge = width + 5 * MM, height + 6 * MM, spine + 4.8 * MM, 15 * MM
    left = edge + width + spine
    return {
        "width_in": left + width + edge,
        "height_in": height + 2 * edge,
        "spine_in": spine,
        "front_in": [left, edge, left + width, edge + height],
    }


def measure_covers(apps: Any, schema_editor: Any) -> None:
    editions = apps.get_model("books", "Edition").objects.using(schema_editor.connection.alias)
    for pk, settings, pages in list(editions.values_list("pk", "spec__print", "page_count")):
        if settings["target"] != "digital":
            editions.filter(pk=pk).update(cover=cover_of(settings, pages))


class Migration(migrations.Migration):
    dependencies = [("books", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="edition",
            name="cover",
            field=models.JSONField(blank=True, help_text="Its measurements, in inches.", null=True),
        ),
        migrations.RunPython(measure_covers, migrations.RunPython.noop),
    ]
