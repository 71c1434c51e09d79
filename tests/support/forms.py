"""A page's form, as a browser would send it."""

from lxml import html


def filled(page, field, /, **changes):
    """The values of the last form that has `field`, with these changes. None unticks a box."""
    form = html.fromstring(page.text).xpath("//form[.//*[@name=$name]]", name=field)[-1]
    values = {}
    for name, value in form.form_values():
        values.setdefault(name, []).append(value)
    return {name: value for name, value in (values | changes).items() if value is not None}
