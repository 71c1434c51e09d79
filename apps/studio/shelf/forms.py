"""The shelf's small forms. Those for book settings take their fields from the schema."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.template.defaultfilters import pluralize

from apps import limits
from apps.book.export import ExportSettings
from apps.book.layout import PrintSettings
from apps.books.models import Book
from apps.books.services.sharing import Difference
from apps.printers.order import Ink, Paper
from apps.printers.registry import BINDINGS, PRINTER_OF, TARGET_NAMES
from apps.printers.trims import Trim
from apps.refusal import Refusal
from apps.studio.editor.controls import Control, controls_of


class RefusableForm(forms.Form):
    def refuse(self, refusal: Refusal) -> None:
        """Show a service's refusal beside the field that it is about, if the form has it."""
        name = refusal.setting.rpartition(".")[2]
        if name in self.fields:
            self.add_error(name, refusal.message)
        else:
            self.add_error(None, refusal.sentence)


class SeriesForm(RefusableForm):
    volumes = forms.IntegerField(
        label="Volumes in all", min_value=2, max_value=limits.BOOKS_PER_BATCH, initial=3
    )
    vary_colors = forms.BooleanField(
        label="Give each cover its own colors",
        help_text="Buyers can then tell the volumes apart at a glance.",
        required=False,
    )

    def __init__(self, data: Any, book: Book) -> None:
        initial = {"volumes": book.batch.books.count() + 1} if book.batch else {}
        super().__init__(data, initial=initial)
        if book.edition and not book.edition.book_spec.print_format.is_printed:
            del self.fields["vary_colors"]


class ShareForm(forms.Form):
    def __init__(self, data: Any, differences: Sequence[Difference]) -> None:
        super().__init__(data)
        self.fields["paths"] = forms.MultipleChoiceField(
            label="Settings in which other volumes differ",
            choices=[(each.path, f"{each.label} ({_volumes(each)})") for each in differences],
            initial=[each.path for each in differences if each.is_recent],
            widget=forms.CheckboxSelectMultiple,
            error_messages={
                "required": "Choose at least one setting.",
                "invalid_choice": "The series has just changed. Choose again.",
            },
        )


class ReissueForm(RefusableForm):
    target = forms.ChoiceField(choices=TARGET_NAMES.items())
    trim = forms.ChoiceField()
    ink = forms.ChoiceField(choices=[(each.value, each.label) for each in Ink])
    paper = forms.ChoiceField(choices=[(each.value, each.label) for each in Paper])
    bleed = forms.BooleanField(required=False)
    large_print = forms.BooleanField(required=False)

    def __init__(self, data: Any, current: PrintSettings) -> None:
        trim = current.format.trim
        super().__init__(data, initial=current.model_dump(mode="json") | {"trim": trim.name})
        offered = {each for binding in BINDINGS.values() for each in binding.trims} | {trim}
        self.fields["trim"] = forms.ChoiceField(
            choices=[
                (each.name, each.label + _bindings(each))
                for each in sorted(offered, key=lambda each: each.size_in)
            ]
        )
        for name, field in self.fields.items():
            field.label = PrintSettings.model_fields[name].title
            if isinstance(field, forms.BooleanField):
                field.help_text = PrintSettings.model_fields[name].description or ""

    def clean(self) -> None:
        if not self.has_changed():
            self.add_error("target", "This is the format that it has now. Change something first.")

    @property
    def changes(self) -> dict[str, object]:
        return {f"print.{name}": value for name, value in self.cleaned_data.items()}


class ImagesForm(RefusableForm):
    def __init__(self, data: Any, current: ExportSettings) -> None:
        super().__init__(data, initial=current.model_dump(mode="json"))
        for name, control in controls_of(ExportSettings).items():
            field = self.fields[name] = _field_for(control)
            field.label, field.help_text = control.label, control.help


def _volumes(difference: Difference) -> str:
    count = len(difference.volumes)
    return f"{count} volume{pluralize(count)}"


def _bindings(trim: Trim) -> str:
    """The printed bindings that have this size as a standard one."""
    names = [
        binding.name
        for binding in BINDINGS.values()
        if trim in binding.trims and PRINTER_OF[binding.target].is_printed
    ]
    return f": {', '.join(names)}" if names else ""


def _field_for(control: Control) -> forms.Field:
    """Bounds are left to the schema, whose refusals are shown beside the fields."""
    match control.widget:
        case "checkboxes":
            choices = control.choices.items()
            return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple)
        case "checkbox":
            return forms.BooleanField(required=False)
        case "number":
            return forms.IntegerField() if control.whole_number else forms.FloatField()
    return forms.CharField(required=False, widget=forms.Textarea({"rows": 4}))
