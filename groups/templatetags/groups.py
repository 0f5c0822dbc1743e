"""Lets the Daily Board's pages list a player's groups, though `daily` is below this app."""

from django import template

from groups.membership import groups_of

register = template.Library()
register.simple_tag(groups_of)
