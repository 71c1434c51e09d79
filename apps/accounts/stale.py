"""Forms that may have been left open while someone else changed what they show."""

from typing import Any

from django import forms


class ChangesOnly(forms.BaseForm):
    """A field that the user left alone keeps its stored value, not the one that the page showed.

    Each field is sent with a hidden copy of what was shown, which tells a choice from a leftover.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = not field.disabled

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in self.cleaned_data:
            if name not in self.changed_data:
                self.cleaned_data[name] = self[name].initial
        return self.cleaned_data
