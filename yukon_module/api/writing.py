"""Writing a game's files: as a module, or as a page."""

import warnings
from pathlib import Path

from yukon_module.api.changes import Changes
from yukon_module.errors import YukonError
from yukon_module.game.rules import Rules
from yukon_module.generating import output
from yukon_module.generating.module import module_files
from yukon_module.generating.rules_file import as_rules
from yukon_module.host.build import notes_on_replacing, site_files
from yukon_module.host.checkout import open_host
from yukon_module.host.site import chosen_site
from yukon_module.host.site_archive import drift_in_archive, is_archive, write_archive
from yukon_module.host.site_folder import drift_in, enclosing_collection, write_site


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
    site = chosen_site(core, config, rules, module, lang)
    files = site_files(site, core)
    changes = (drift_in_archive if is_archive(folder) else drift_in)(folder, files)
    if not check:
        (write_archive if is_archive(folder) else write_site)(folder, files, force=force)
    if collection and not is_archive(folder):
        warnings.warn(
            f"{folder} is inside the collection at {collection}, whose service worker "
            "would cache the page and never refresh it; publish it elsewhere.",
            stacklevel=2,
        )
    return Changes(changes, notes=notes_on_replacing(site, changes))
