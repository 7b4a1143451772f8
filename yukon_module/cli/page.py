"""yukon build, yukon serve, and the two commands that print a file to start from."""

import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from yukon_module import build
from yukon_module.cli.options import (
    ForceOption,
    HostOption,
    ModuleOption,
    OptionalRulesOption,
    OutputFileOption,
    RequirePinOption,
    chosen_host,
    describe_host,
)
from yukon_module.cli.output import err, exit_on_drift, out, print_or_write
from yukon_module.generating.catalogue import catalogue_source
from yukon_module.host.live_site import LiveSite
from yukon_module.host.site import Site, chosen_site
from yukon_module.host.site_archive import is_archive
from yukon_module.resources import data_folder
from yukon_module.tools.web_server import is_free_port, serving

USUAL_PORT = 8000
POLL_SECONDS = 0.25

ConfigOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A site's file (see yukon config).")
]
LanguageOption = Annotated[
    str | None, typer.Option(metavar="TAG|FILE", help="A language or catalogue. By default en.")
]


def build_command(
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="DIR|ZIP", help="A folder, or a .zip file.")
    ],
    config: ConfigOption = None,
    rules: OptionalRulesOption = None,
    module: ModuleOption = None,
    host: HostOption = None,
    lang: LanguageOption = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; print a diff and exit 1 on drift.")
    ] = False,
    require_pin: RequirePinOption = False,
    force: ForceOption = False,
) -> None:
    """Write the page as static files, which work under any URL prefix."""
    core = chosen_host(host, require_pin)
    choice = {"config": config, "rules": rules, "module": module, "lang": lang}
    changes = build(output, **choice, host=core.root, check=check, force=force)
    if not check:
        built = output if is_archive(output) else output / "index.html"
        out.print(f"Built {built} on {describe_host(core)}.")
        for note in changes.notes:
            out.print(note)
    elif changes:
        exit_on_drift(changes.diff, f"{output} is out of date; run yukon build.")
    else:
        out.print(f"{output} is up to date.")


def serve_command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8000, or any free port."),
    ] = None,
    config: ConfigOption = None,
    rules: OptionalRulesOption = None,
    module: ModuleOption = None,
    host: HostOption = None,
    lang: LanguageOption = None,
    require_pin: RequirePinOption = False,
) -> None:
    """Serve the page on this machine, and rebuild it when one of its files changes."""
    core = chosen_host(host, require_pin)

    def read_site() -> Site:
        """A service worker would outlive the command, on a port that other projects use."""
        return replace(chosen_site(core, config, rules, module, lang), service_worker=False)

    site = LiveSite(read_site, core)

    def refresh(name: str = "") -> None:
        if news := site.refresh(is_page_load=name == "index.html"):
            err.print(news)

    def lookup(name: str) -> bytes | None:
        refresh(name)
        return site.files.get(name)

    if port is None:
        port = USUAL_PORT if is_free_port(USUAL_PORT) else 0
    with serving(lookup, port) as url, suppress(KeyboardInterrupt):
        out.print(f"Play at {url}\nServing on {describe_host(core)}. Ctrl-C stops.")
        while True:
            time.sleep(POLL_SECONDS)
            refresh()


def config_command(output: OutputFileOption = None, force: ForceOption = False) -> None:
    """Print a commented site file to start from, for build --config and serve --config."""
    print_or_write((data_folder("site") / "site.toml").read_text("utf-8"), output, force)


def catalogue_command(
    lang: Annotated[
        str, typer.Argument(metavar="[TAG]", help="The language to start from.")
    ] = "en",
    output: OutputFileOption = None,
    force: ForceOption = False,
) -> None:
    """Print a catalogue of the game's texts, to translate and give to --lang."""
    print_or_write(catalogue_source(lang), output, force)
