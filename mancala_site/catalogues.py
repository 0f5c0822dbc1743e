"""The translations: one `.po` file for each language, compiled without the gettext programs."""

import os
from pathlib import Path

import polib
from django.conf.locale import LANG_INFO
from django.utils.translation import to_language
from filelock import FileLock


def _sources(folder: Path) -> list[Path]:
    return sorted(folder.glob("*/LC_MESSAGES/django.po"))


def languages_in(folder: Path) -> list[tuple[str, str]]:
    """List English and each translation, under the name that its speakers use."""
    codes = ["en", *(to_language(source.parents[1].name) for source in _sources(folder))]
    return [(code, str(LANG_INFO[code]["name_local"]).title()) for code in codes]


def compile_into(target: Path, folder: Path) -> None:
    """Compile each file that has changed. A result is given the time of its source."""
    for source in _sources(folder):
        compiled = target / source.relative_to(folder).with_suffix(".mo")
        written = source.stat().st_mtime_ns
        if compiled.exists() and compiled.stat().st_mtime_ns == written:
            continue
        compiled.parent.mkdir(parents=True, exist_ok=True)
        # Other processes may be starting too, or reading the old file.
        with FileLock(compiled.with_suffix(".lock")):
            draft = compiled.with_suffix(".new")
            polib.pofile(source).save_as_mofile(str(draft))
            os.utime(draft, ns=(written, written))
            draft.replace(compiled)
