"""Tags that every page may use: icons and the main navigation."""

from dataclasses import dataclass

from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html

register = template.Library()

AREAS = (
    ("Books", "shelf:books"),
    ("Projects", "studio:projects"),
    ("Face packs", "studio:packs"),
    ("Boards", "studio:boards"),
    ("Review", "review:queue"),
    ("Solitaire", "play:solitaire"),
)


@dataclass(frozen=True)
class Link:
    label: str
    url: str
    current: bool


@register.simple_tag
def icon(name: str, tone: str = "") -> str:
    return format_html(
        '<svg class="icon {}" aria-hidden="true"><use href="{}#{}"/></svg>',
        tone,
        static("ui/icons.svg"),
        name,
    )


@register.simple_tag(takes_context=True)
def main_links(context: Context) -> list[Link]:
    """The areas of the site. The current one has the longest address that begins this page's."""
    request = context["request"]
    urls = {label: reverse(name) for label, name in AREAS}
    here = max((url for url in urls.values() if request.path.startswith(url)), key=len, default="")
    if request.resolver_match is None or request.resolver_match.namespace == "accounts":
        here = ""
    return [Link(label, url, url == here) for label, url in urls.items()]
