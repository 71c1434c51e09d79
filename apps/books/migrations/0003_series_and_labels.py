"""Gives each series its first number, and labels each book after what it printed."""

from typing import Any

from django.db import migrations, models

WORKING = ("queued", "generating", "rendering")


def fill(apps: Any, schema_editor: Any) -> None:
    books = apps.get_model("books", "Book").objects
    for book in books.select_related("run", "edition").iterator():
        basis = book.edition if book.edition and book.state not in WORKING else book.run
        if basis is None:
            title, volume, words = book.title, book.volume, [book.search_text]
        else:
            spec = basis.spec
            title, volume = spec["title"], spec.get("volume")
            words = [title, spec["subtitle"], spec["author"]]
            if spec["print"]["large_print"]:
                words.append("large print")
        if volume:
            words.append(f"{title}, volume {volume}")
        search_text = " ".join(words).casefold()
        books.filter(pk=book.pk).update(title=title, volume=volume, search_text=search_text)
    for batch in apps.get_model("books", "Batch").objects.all():
        numbers = batch.books.values_list("volume", flat=True)
        batch.first_volume = min((number or 1 for number in numbers), default=1)
        batch.save(update_fields=["first_volume"])


class Migration(migrations.Migration):
    dependencies = [("books", "0002_edition_cover")]

    operations = [
        migrations.AddField(
            model_name="batch",
            name="first_volume",
            field=models.PositiveSmallIntegerField(default=1, help_text="Even once it is deleted."),
        ),
        migrations.RunPython(fill, migrations.RunPython.noop),
    ]
