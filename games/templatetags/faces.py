from django import template

from games.players.faces import avatar

register = template.Library()
register.simple_tag(avatar)
