from functools import partial

import pytest

from games import ai
from games.ai import book, fixed_opponent
from games.engine import Position, Rules, UnsupportedRulesError

HOUSE_RULES = [rules for rules in Rules if rules is not Rules.KALAH]
IN_BOOK, IN_TABLES = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s", "1,0,2,0,0,0,20,2,0,0,0,0,1,22,s"
ONE_PIT = "1,0,0,0,0,0,20,2,0,0,0,0,1,24,s"


@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize("text", [IN_BOOK, IN_TABLES, ONE_PIT])
def test_nothing_answers_for_kalah_when_asked_about_other_rules(text, rules):
    position = Position.parse(text, rules)
    levels = [partial(ai.choose_pit, level=level) for level in ai.LADDER]
    daily = [fixed_opponent.reply, fixed_opponent.best_against]
    for ask in [ai.solve, ai.analyse, book.look_up, *levels, *daily]:
        with pytest.raises(UnsupportedRulesError, match="only the Classic rules"):
            ask(position)
    assert not ai.perfect_is_exact(position)
