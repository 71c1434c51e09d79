"""Lets a page that knows only an edition show its review."""

from django import template

from apps.review.standing import standing_of

register = template.Library()
register.simple_tag(standing_of, name="review_standing")
