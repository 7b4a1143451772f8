"""What a built page offers, and the file that describes it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic.alias_generators import to_camel

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating.catalogue import Catalogue, load_catalogue, normal_tag, shipped_tag
from yukon_module.generating.imports import SCRIPT_SUFFIXES
from yukon_module.generating.rules_file import load_rules, rules_path
from yukon_module.generating.schema import Choice, Table, validated
from yukon_module.generating.toml_file import read_toml
from yukon_module.host.checkout import Host
from yukon_module.host.install.installed import installed_game
from yukon_module.host.install.sources import recorded_game
from yukon_module.host.own_module import OwnModule, load_module
from yukon_module.host.page.branding import brand_files
from yukon_module.host.page.head import Head, load_head
from yukon_module.host.page.icons import icon_file, picture_file

MAX_BYTES = 64 * 1024


@dataclass(frozen=True)
class Site:
    games: list[Rules | OwnModule]
    """The first is the default, as is the first language."""
    languages: list[Catalogue]
    title: str = ""
    description: str = ""
    url: str = ""
    """Where the build's index.html is published."""
    share_url: str = ""
    head: Head = field(default_factory=Head)
    service_worker: bool = True
    settings: Mapping[str, object] = field(default_factory=dict)
    """The defaults that the owner gave, by the page's names for them."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """The owner's stylesheet, scripts and pictures, by their paths in the build's folder."""
    sources: list[Path] = field(default_factory=list)
    """The user's files that it was read from."""


def chosen_site(
    host: Host,
    config: str | Path | None = None,
    rules: Rules | str | Path | None = None,
    module: str | Path | None = None,
    lang: str | Path | None = None,
) -> Site:
    if config and (rules or module or lang):
        cause = f"{config} names the games and languages"
        raise OptionError(cause, "give no others beside it", "give no --rules, --module or --lang")
    if config:
        return load_site(Path(config), host)
    refuse_rules_with_module(rules, module)
    if installed := installed_game(host, rules):
        game = recorded_game(host, installed).content
        sources = [host.root / installed.source] if installed.source else []
        site = one_game_site(lang=lang or "en")
        own_game = game if isinstance(game, OwnModule) else game.rules
        return replace(site, games=[own_game], sources=site.sources + sources)
    site = one_game_site(rules or "yukon", lang or "en")
    if own := module and load_module(Path(module), host):
        return replace(site, games=[own], sources=site.sources + own.sources)
    return site


def refuse_rules_with_module(rules: object, module: object) -> None:
    if rules and module:
        raise OptionError(
            "A module has its own rules",
            "give only one of the two",
            "give --module or --rules, not both",
        )


def one_game_site(rules: Rules | str | Path = "yukon", lang: str | Path | Catalogue = "en") -> Site:
    sources = [] if isinstance(rules, Rules) else [rules_path(rules)]
    sources += [] if isinstance(lang, Catalogue) or shipped_tag(str(lang)) else [Path(lang)]
    game = rules if isinstance(rules, Rules) else load_rules(rules)
    return Site([game], [load_catalogue(lang)], sources=sources)


_Names = Annotated[
    list[str], BeforeValidator(lambda each: [each] if isinstance(each, str) else each)
]
_Switch = Annotated[bool, Field(description="true or false, without quotes")]


def _trimmed(value: object) -> object:
    return value.strip() if isinstance(value, str) else value


class _Settings(Table):
    kind: Annotated[Literal["winnable", "random", "easy", "medium", "hard", "no-luck"], Choice] = (
        "winnable"
    )
    hand: Annotated[Literal["right", "left"], Choice] = "right"
    table: Annotated[Literal["green", "blue", "gray", "purple"], Choice] = "green"
    back: Annotated[Literal["blue", "red", "black", "green"], Choice] = "blue"
    big_font: _Switch = False
    four_colours: _Switch = False
    plain_faces: _Switch = False
    asks_where: _Switch = False
    fair_hints: _Switch = False
    timer: _Switch = True
    sound: _Switch = True


class _File(Table):
    games: _Names = Field(
        ["yukon"],
        min_length=1,
        max_length=64,
        description='a list of 1 to 64 presets or files, such as ["yukon", "mine.toml"]',
    )
    languages: _Names = Field(
        ["en"],
        min_length=1,
        max_length=64,
        description='a list of 1 to 64 languages or files, such as ["en", "mine-nl.toml"]',
    )
    css: str = Field("", description='the name of a stylesheet, such as "brand.css"')
    icon: str = Field("", description='the name of an SVG or PNG file, such as "logo.svg"')
    logo: str = Field("", description='the name of an SVG or PNG file, such as "logo.svg"')
    head: str = Field("", description='the name of a file of HTML, such as "head.html"')
    url: Annotated[str, BeforeValidator(_trimmed)] = Field(
        "",
        pattern=r"^$|^(?i:https?)://[^\s/?#]+[^\s?#]*$",
        description='the address of the build, with no ? or #, such as "https://example.org/yukon/"',
    )
    title: str = Field("", max_length=200, description="text of up to 200 characters")
    description: str = Field("", max_length=1000, description="text of up to 1000 characters")
    share_url: str = Field(
        "",
        pattern=r"^$|^(?i:https?)://([^\s{}]|\{game\})*\{deal\}([^\s{}]|\{game\}|\{deal\})*$",
        description="an http or https URL with {deal} in it, and {game} if you wish",
    )
    service_worker: _Switch = True
    settings: _Settings = _Settings()
    text: dict[str, Any] = Field({}, description='a section, [text], with lines like hint = "Tip"')


def load_site(path: Path, host: Host) -> Site:
    """Files that it names are found beside it."""
    document = read_toml(path, MAX_BYTES)
    try:
        return _site_from(validated(_File, document), path, host)
    except YukonError as error:
        raise YukonError(f"{path}: {error}") from error


def _site_from(file: _File, path: Path, host: Host) -> Site:
    def beside(name: str) -> Path:
        return path.parent / name.strip().replace("\\", "/")

    def file_or_name(name: str) -> str | Path:
        return beside(name) if Path(name).suffix else name

    games: list[Rules | OwnModule] = []
    game_files: list[Path] = []
    for name in file.games:
        if Path(name).suffix in SCRIPT_SUFFIXES:
            games.append(module := load_module(beside(name), host))
            game_files += module.sources
        else:
            game_files.append(rules_path(file_or_name(name)))
            games.append(load_rules(game_files[-1]))
    catalogues = [load_catalogue(file_or_name(name)) for name in file.languages]
    _refuse_repeats("games", "id", (game.id for game in games))
    _refuse_repeats("languages", "language", (each.tag for each in catalogues))
    files, sources = brand_files(beside(file.css)) if file.css else ({}, [])
    if file.icon:
        files |= icon_file(beside(file.icon), is_redrawn=bool(file.url))
    if file.logo:
        files |= picture_file(beside(file.logo), "logo")
    head = load_head(beside(file.head)) if file.head else Head()
    sources += [
        path,
        *game_files,
        *head.sources,
        *map(beside, filter(None, (file.icon, file.logo))),
    ]
    sources += [beside(name) for name in file.languages if not shipped_tag(name)]
    settings = file.settings.model_dump(exclude_unset=True)
    return Site(
        games,
        _with_own_texts(catalogues, file.text),
        title=file.title,
        description=file.description,
        url=file.url if re.search(r"^$|/$|//.*/.*\.html?$", file.url) else f"{file.url}/",
        share_url=file.share_url,
        head=head,
        service_worker=file.service_worker,
        settings={to_camel(name): value for name, value in settings.items()},
        files=files | head.files,
        sources=sources,
    )


def _with_own_texts(catalogues: list[Catalogue], text: dict[str, Any]) -> list[Catalogue]:
    """A table named by a language is for that one. Any other entry is for all."""
    tags = [each.tag for each in catalogues]
    tables = {
        key for key, value in text.items() if isinstance(value, dict) and "other" not in value
    }
    for key in tables:
        if normal_tag(key) not in tags:
            raise YukonError(
                f"[text.{key}] is for none of the site's languages, {', '.join(tags)}."
            )
    by_tag = {normal_tag(key): text[key] for key in tables}
    common = {key: value for key, value in text.items() if key not in tables}
    return [each.overridden(common).overridden(by_tag.get(each.tag, {})) for each in catalogues]


def _refuse_repeats(key: str, name: str, values: Iterable[str]) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise YukonError(f'two {key} have {name} = "{value}"; give each its own.')
        seen.add(value)
