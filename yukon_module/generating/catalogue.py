"""A language's texts: one that ships here, or a user's file."""

import difflib
import json
import re
import tomllib
import warnings
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from yukon_module.errors import YukonError
from yukon_module.generating.catalogue_migrations import (
    is_retired,
    present_key,
    with_present_sections,
)
from yukon_module.generating.toml_file import read_toml, shown
from yukon_module.resources import data_folder

Entry = str | dict[str, str]
"""A text, or its plural forms."""
SECTIONS = ("rules", "game", "page", "host")
_LOCALES = data_folder("generator") / "locales"
_PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?")
_MAX_BYTES = 256 * 1024


@dataclass(frozen=True)
class Catalogue:
    tag: str
    texts: Mapping[str, Entry]
    """No key is in two sections."""
    names: Mapping[str, str]
    """Of the presets and the host's games."""

    def section(self, name: str) -> dict[str, Entry]:
        return {key: self.texts[key] for key in _shipped("en")[name]}

    @property
    def is_shipped(self) -> bool:
        return self.tag in languages() and self == load_catalogue(self.tag)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1, ensure_ascii=False) + "\n"

    @staticmethod
    def from_json(text: str) -> "Catalogue":
        """Texts that a later release has added are English."""
        stored = json.loads(text)
        english = load_catalogue("en").texts
        given = {present_key(key): entry for key, entry in stored["texts"].items()}
        texts = {key: given.get(key, entry) for key, entry in english.items()}
        return Catalogue(stored["tag"], texts, stored["names"])

    def overridden(self, texts: Mapping[str, Any]) -> "Catalogue":
        """With these texts in place of its own. Their keys may be spelt loosely."""
        return replace(self, texts={**self.texts, **_all_checked(texts)})


def languages() -> list[str]:
    return sorted(path.stem for path in _LOCALES.glob("*.toml"))


def catalogue_source(name: str) -> str:
    """A shipped catalogue as a file to translate or to change."""
    if not (tag := shipped_tag(name)):
        raise _no_such(name)
    heading = (
        f'language = "{tag}"  # The tag of the language that you write, such as "nl" or "pt-BR".'
    )
    return f"{heading}\n\n{(_LOCALES / f'{tag}.toml').read_text('utf-8')}"


def shipped_tag(name: str) -> str | None:
    return next((tag for tag in languages() if tag == normal_tag(name)), None)


def normal_tag(text: str) -> str:
    first, *rest = re.split(r"[-_ ]", text.strip().lower())
    return "-".join([first, *(part.title() if len(part) == 4 else part.upper() for part in rest)])


def load_catalogue(language: str | Path | Catalogue) -> Catalogue:
    """A shipped tag wins over a file so named. What a file lacks is English, with a warning."""
    if isinstance(language, Catalogue):
        return language
    if tag := shipped_tag(str(language)):
        document = _shipped(tag)
        texts = {key: entry for name in SECTIONS for key, entry in document[name].items()}
        return Catalogue(tag, texts, document["names"])
    path = Path(language)
    if not (path.suffix or path.is_file()):
        raise _no_such(str(language))
    document = read_toml(path, _MAX_BYTES)
    try:
        return _from_document({key.lower(): value for key, value in document.items()}, path)
    except YukonError as error:
        raise YukonError(f"{path}: {error}") from error


def _from_document(document: dict[str, Any], path: Path) -> Catalogue:
    in_name = re.search(r"(?:^|[-_. ])([a-z]{2,3}(?:[-_](?:[A-Z][a-z]{3}|[A-Z]{2}))?)$", path.stem)
    stated = document.pop("language", in_name[1] if in_name else "")
    if not _TAG.fullmatch(tag := normal_tag(str(stated))):
        raise YukonError('it does not say its language; start it with a line like language = "nl".')
    names = document.pop("names", {})
    if not isinstance(names, dict) or not all(isinstance(name, str) for name in names.values()):
        raise YukonError('[names] must give each id a text, such as yukon = "Yukon".')
    texts = document = with_present_sections(document)
    for name in SECTIONS:
        if isinstance(document.get(name), dict):
            texts = {key: value for key, value in texts.items() if key != name} | document[name]
    english = load_catalogue("en")
    given = _all_checked(texts)
    if missing := [key for key in english.texts if key not in given]:
        listed = ", ".join(missing[:5]) + (f" and {len(missing) - 5} more" if missing[5:] else "")
        warnings.warn(f"{path} lacks {listed}; English is used there.", stacklevel=1)
    return Catalogue(tag, {**english.texts, **given}, names)


def _all_checked(texts: Mapping[str, Any]) -> dict[str, Entry]:
    return dict(_checked(key, texts[key]) for key in texts if not is_retired(key))


def _checked(spelt: str, entry: Any) -> tuple[str, Entry]:
    english = load_catalogue("en").texts
    keys = {key.lower().replace("-", ""): key for key in english}
    loose = present_key(re.sub(r"[\s_-]", "", spelt)).lower()
    if loose not in keys:
        close = difflib.get_close_matches(loose, keys, n=1)
        guess = f" (did you mean {keys[close[0]]}?)" if close else "."
        raise YukonError(f"there is no text {shown(spelt)} in the English catalogue{guess}")
    key = keys[loose]
    allowed = set(re.findall(r"\{\w+\}", str(english[key])))
    forms = entry if isinstance(entry, dict) and "{count}" in allowed else {"other": entry}
    if not ("other" in forms and set(forms) <= set(_PLURAL_FORMS)):
        raise YukonError(
            f"{key} must have the form other, and may have {', '.join(_PLURAL_FORMS[:-1])}."
        )
    for text in forms.values():
        if not isinstance(text, str):
            raise YukonError(f"{key} is {shown(entry)}; it must be a text in double quotes.")
        if unknown := set(re.findall(r"\{\w+\}", text)) - allowed:
            raise YukonError(
                f"{key} has the placeholder {min(unknown)}; "
                f"it allows {', '.join(sorted(allowed)) or 'none'}."
            )
    if key == "ranks" and entry.count(",") != 12:
        raise YukonError("ranks must name 13 ranks from Ace to King, separated by commas.")
    return key, entry


@cache
def _shipped(tag: str) -> dict[str, Any]:
    return tomllib.loads((_LOCALES / f"{tag}.toml").read_text("utf-8"))


def _no_such(name: str) -> YukonError:
    return YukonError(
        f"There is no language {name!r}; give one of {', '.join(languages())}, or a catalogue file."
    )
