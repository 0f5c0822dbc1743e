import pytest
from django.core.exceptions import ValidationError
from hypothesis import given
from hypothesis import strategies as st

from games.players.names import NameField, look_alike, tidy

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    "name",
    [
        f"Isla {SCOTLAND}",
        f"{'a' * 22}🇧🇷b",
        FAMILY * 24,
        "Mum ❤\ufe0f",
        "1\ufe0f\u20e3",
        "علی\u200cرضا",
        "അവന്\u200d",
        "ᠬᠠᠷ\u180eᠠ",
        "葛\U000e0100城",
        "क्षि" * 24,
    ],
)
def test_what_a_script_or_an_emoji_needs_is_kept_and_not_counted(name):
    assert NameField().clean(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana \t B\n", "Ana B"),
        ("\u202eAna\u200b\u00ad", "Ana"),
        ("Ana\U000e0068\U000e0069", "Ana"),
        ("Ana \ufe0f B", "Ana B"),
        ("Zoe\u0308", "Zoë"),
        *((blank, "") for blank in ["\ufe0f", "\u200d\u200c", "\u3164", "\u034f", "\u180e \u2800"]),
    ],
)
def test_what_shows_nothing_is_dropped(typed, kept):
    assert tidy(typed) == kept


@given(st.text(st.sampled_from("ae \u0301\u200b\u200d\ufe0f\u180e\u202e❤" + SCOTLAND)) | st.text())
def test_a_name_that_is_saved_again_stays_as_it_is(typed):
    assert tidy(tidy(typed)) == tidy(typed)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("🇧🇷" * 25, "at most 24 characters"), ("a" + "\u0336" * 40, "too many marks")],
)
def test_a_name_that_is_too_much_is_refused_whole(name, cause):
    with pytest.raises(ValidationError, match=cause):
        NameField().clean(name)


def test_a_browser_is_not_asked_to_cut_a_name():
    assert "maxlength" not in NameField().widget.attrs


@pytest.mark.parametrize(
    ("one", "another"),
    [
        ("D'Arcy", "D’Arcy"),
        ("d`arcy", "D’Arcy"),
        ("Ana", "Ａｎａ"),
        ("Ana", "\u0410n\u0430"),
        ("ana", "\u0410NA"),
        ("Mum ❤", "Mum ❤\ufe0f"),
        ("Ali", "AIi"),
        ("Strauß", "STRAUSS"),
        ("Jo-Ann", "Jo\u2010Ann"),
        ("عل\u064a", "عل\u06cc"),
    ],
)
def test_these_look_alike(one, another):
    assert look_alike(one, another)
    assert look_alike(another, one)


@pytest.mark.parametrize(
    ("one", "another"),
    [
        ("Ian", "Lan"),
        ("Arnie", "Amie"),
        ("Rene", "René"),
        ("Ana", "Ana B"),
        ("Jo 🇧🇷", "Jo 🇵🇹"),
        ("王伟", "王芳"),
        (f"Jo {SCOTLAND}", "Jo 🏴"),
    ],
)
def test_these_do_not(one, another):
    assert not look_alike(one, another)
