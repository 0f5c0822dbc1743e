"""Lets the pages of `daily` and `friends` speak of groups, though both are below this app."""

from django import template

from groups import challenges
from groups.membership import groups_of

register = template.Library()
register.simple_tag(groups_of)
register.simple_tag(challenges.waiting_for, name="challenges_for")
register.simple_tag(challenges.challenged_in)
