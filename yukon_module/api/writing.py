"""Writing a game's files: as a module, as a page, or into a collection."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from yukon_module.errors import YukonError
from yukon_module.files import locked
from yukon_module.game.rules import Rules
from yukon_module.generating import output
from yukon_module.generating.module import module_files
from yukon_module.generating.rules_file import as_rules
from yukon_module.host.build import site_files
from yukon_module.host.checkout import open_host
from yukon_module.host.install.installed import installed_ids
from yukon_module.host.install.migrations import warning_for_static_import
from yukon_module.host.install.plan import plan_install, plan_module_install, plan_uninstall
from yukon_module.host.install.proof import prove_install
from yukon_module.host.install.transaction import carry_out
from yukon_module.host.pinned_clone import changeable_host
from yukon_module.host.site import chosen_module, chosen_site
from yukon_module.host.site_archive import drift_in_archive, is_archive, write_archive
from yukon_module.host.site_folder import drift_in, enclosing_collection, write_site


@dataclass(frozen=True)
class Changes:
    """What was, or would be, written or removed. It is false if that is nothing."""

    _changes: Sequence[output.Change] = field(repr=False)
    kept: Mapping[str, str] = field(default_factory=dict)
    """The files that an uninstall leaves, each with the reason."""

    def __bool__(self) -> bool:
        return bool(self._changes)

    @property
    def files(self) -> list[str]:
        """By path below the folder or the host."""
        return [change.name for change in self._changes]

    @property
    def diff(self) -> str:
        return "".join(change.diff for change in self._changes)


def generate(
    folder: str | Path,
    *,
    rules: Rules | str | Path = "yukon",
    lang: str | Path = "en",
    plain: bool = False,
    check: bool = False,
    force: bool = False,
) -> Changes:
    """Writes `<id>.js` in the folder, and what it needs under `<id>/`. `check` only compares."""
    folder, game = Path(folder), as_rules(rules)
    wanted = module_files(game, lang, plain=plain)
    changes = output.changes_to(output.files_in_place(folder, game.id), wanted)
    if not check:
        if not force:
            output.refuse_to_overwrite(folder, changes)
        output.write_changes(folder, changes)
    return Changes(changes)


def build(
    folder: str | Path,
    *,
    config: str | Path | None = None,
    rules: Rules | str | Path | None = None,
    module: str | Path | None = None,
    host: str | Path | None = None,
    lang: str | Path | None = None,
    check: bool = False,
    force: bool = False,
) -> Changes:
    """Writes the page as static files, by default for Yukon in English. `check` only compares.

    A name that ends in .zip gets an archive of them.
    """
    folder, core = Path(folder), open_host(host)
    collection = enclosing_collection(folder)
    if folder.resolve() in (core.root, collection):
        raise YukonError(f"{folder} is the host itself; build elsewhere, or install the game.")
    files = site_files(chosen_site(core, config, rules, module, lang), core)
    changes = (drift_in_archive if is_archive(folder) else drift_in)(folder, files)
    if not check:
        (write_archive if is_archive(folder) else write_site)(folder, files, force=force)
    if collection and not is_archive(folder):
        warnings.warn(
            f"{folder} is inside the collection at {collection}, whose service worker "
            "would cache the page and never refresh it; publish it elsewhere.",
            stacklevel=2,
        )
    return Changes(changes)


def install(
    host: str | Path,
    *,
    rules: Rules | str | Path | None = None,
    module: str | Path | None = None,
    lang: str | Path | None = None,
    check: bool = False,
    dry_run: bool = False,
    force: bool = False,
) -> Changes:
    """Adds the game to a collection, or brings it up to date.

    `check` only compares. `dry_run` also raises whatever the install would.
    """
    collection = changeable_host(Path(host))
    own = chosen_module(collection, rules, module)
    with locked(collection.root):
        if own:
            plan = plan_module_install(collection, own)
        else:
            plan = plan_install(collection, as_rules(rules or "yukon"), lang)
        if not check:
            if plan.changes:
                prove_install(plan)
            if not force:
                plan.refuse_to_lose_edits()
            if not dry_run:
                carry_out(plan)
    return Changes(plan.changes)


def uninstall(
    host: str | Path,
    *,
    rules: Rules | str | Path = "yukon",
    everything: bool = False,
    dry_run: bool = False,
    force: bool = False,
) -> dict[str, Changes]:
    """Takes out one game, or every game of ours, and returns the changes by the game's id.

    `rules` may also be the id of a game that is installed.
    """
    collection, done, warning = changeable_host(Path(host)), {}, None
    with locked(collection.root):
        installed = installed_ids(collection)
        ids = (everything and installed) or [
            str(rules) if rules in installed else as_rules(rules).id
        ]
        if not force:
            for game_id in ids:
                plan_uninstall(collection, game_id).refuse_to_lose_edits()
        for order, game_id in enumerate(ids):
            plan = plan_uninstall(collection, game_id, also_leaving=ids[:order])
            if not dry_run:
                carry_out(plan)
            done[game_id] = Changes(plan.changes, plan.kept)
            warning = warning or warning_for_static_import(plan)
    if warning and not dry_run:
        warnings.warn(warning, stacklevel=2)
    return done
