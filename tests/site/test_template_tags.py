import pytest
from django.template import Context, Template, TemplateSyntaxError


def test_a_block_is_rendered_once_for_each_way_its_flags_can_be():
    template = Template("{% once on=seeds %}{{ on }}{% endonce %}")
    shown = [template.render(Context({"seeds": seeds})) for seeds in (4, 0, 6, None)]
    assert shown == ["True", "False", "True", "False"]


def test_such_a_block_sees_nothing_of_the_visitor():
    template = Template("{% once %}[{{ nickname }}]{% endonce %}{{ nickname }}")
    assert [template.render(Context({"nickname": name})) for name in "AB"] == ["[]A", "[]B"]


def test_its_flags_must_be_named():
    with pytest.raises(TemplateSyntaxError, match="name=value"):
        Template("{% once game.can_undo %}{% endonce %}")
