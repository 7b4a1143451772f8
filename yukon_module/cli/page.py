"""yukon build and yukon serve"""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from yukon_module import build, load_rules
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
from yukon_module.cli.output import err, out, printing_warnings
from yukon_module.generating.rules_file import rules_path
from yukon_module.host.live_site import LiveSite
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
    game, core = load_rules(rules), chosen_host(host, require_pin)
    with printing_warnings():
        page = build(output, rules=game, host=core.root, lang=lang, force=force)
        out.print(f"Built {page} on {describe_host(core)}.")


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
