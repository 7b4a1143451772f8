"""yukon build and yukon serve"""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from yukon_module.cli.options import (
    ForceOption,
    HostOption,
    Language,
    LanguageOption,
    RequirePinOption,
    RulesOption,
    chosen_host,
    describe_host,
)
from yukon_module.cli.output import err, out
from yukon_module.errors import YukonError
from yukon_module.generating.rules_file import load_rules, rules_path
from yukon_module.host.build import site_files
from yukon_module.host.live_site import LiveSite
from yukon_module.host.site_folder import enclosing_collection, write_site
from yukon_module.tools.web_server import is_free_port, serving

USUAL_PORT = 8000
POLL_SECONDS = 0.25


def build_command(
    output: Annotated[Path, typer.Option("-o", "--output", metavar="DIR", help="Where to write.")],
    rules: RulesOption = "yukon",
    host: HostOption = None,
    lang: LanguageOption = Language.EN,
    require_pin: RequirePinOption = False,
    force: ForceOption = False,
) -> None:
    """Write the page as static files, which work under any URL prefix."""
    game = load_rules(rules)
    core = chosen_host(host, require_pin)
    collection = enclosing_collection(output)
    if output.resolve() in (core.root, collection):
        raise YukonError(f"{output} is the host itself; build elsewhere, or use yukon install.")
    write_site(output, site_files(game, core, lang), force=force)
    out.print(f"Built {output / 'index.html'} on {describe_host(core)}.")
    if collection:
        err.print(
            f"Warning: {output} is inside the collection at {collection}, whose service worker "
            "would cache the page and never refresh it; publish it elsewhere."
        )


def serve_command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default 8000, or any free port."),
    ] = None,
    rules: RulesOption = "yukon",
    host: HostOption = None,
    lang: LanguageOption = Language.EN,
    require_pin: RequirePinOption = False,
) -> None:
    """Serve the page on this machine, and rebuild it when the rules file changes."""
    core = chosen_host(host, require_pin)
    site = LiveSite(rules_path(rules), core, lang)

    def refresh() -> None:
        if news := site.refresh():
            err.print(news)

    def lookup(name: str) -> bytes | None:
        refresh()
        return site.files.get(name)

    if port is None:
        port = USUAL_PORT if is_free_port(USUAL_PORT) else 0
    with serving(lookup, port) as url, suppress(KeyboardInterrupt):
        out.print(f"Play at {url}\nServing on {describe_host(core)}. Ctrl-C stops.")
        while True:
            time.sleep(POLL_SECONDS)
            refresh()
