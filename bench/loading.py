"""How long a first visit takes on a slow link, beside the bare host's home screen.

.venv/bin/python bench/loading.py [HOST]

Pages are served over HTTP/2 with gzip, which needs openssl for a certificate.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from yukon_module.host.checkout import open_host
from yukon_module.tools.chromium import open_chromium
from yukon_module.tools.node import find_node

VISITS = 7
LINK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000}
GAMES = ("yukon", "russian", "alaska")
NOTE_WHEN_SHOWN = """
window.shown = new Promise((done) => {
  const look = () => {
    if (document.querySelectorAll(%r).length >= %d) return done(performance.now());
    const last = document.querySelectorAll('.gcard-main')[7];
    if (last && !window.isTapped) last.click();
    window.isTapped ||= Boolean(last);
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
});
"""


@contextmanager
def static_host(folder: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as keys:
        pem = Path(keys, "localhost.pem")
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
        subprocess.run(
            ["openssl", *request, "-keyout", pem, "-out", pem], check=True, capture_output=True
        )
        command = [find_node(), Path(__file__).with_name("static-host.mjs"), folder, pem]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield f"https://127.0.0.1:{int(next(server.stdout or iter(())))}/"
            finally:
                server.terminate()


def median_ms(browser: Browser, folder: Path, selector: str, count: int) -> float:
    """Until that many such elements exist, each time in a new profile."""
    times = []
    with static_host(folder) as url:
        for _ in range(VISITS):
            with browser.new_context(service_workers="block", ignore_https_errors=True) as context:
                page = context.new_page()
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", LINK)
                page.add_init_script(NOTE_WHEN_SHOWN % (selector, count))
                page.goto(url, wait_until="commit")
                times.append(float(page.evaluate("shown")))
    return statistics.median(times)


def yukon(*arguments: str | Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "yukon_module", *arguments], check=True, stdout=sys.stderr
    )


def main() -> None:
    host = open_host(*map(Path, sys.argv[1:2]))
    with tempfile.TemporaryDirectory() as folder, open_chromium() as browser:
        collection, page = Path(folder, "collection"), Path(folder, "page")
        shutil.copytree(host.root, collection)
        for game in GAMES:
            yukon("install", collection, "--rules", game)
        yukon("build", "-o", page, "--host", host.root)
        cases = {
            "Baseline: the bare host's games": (host.root, ".gcard", 5),
            "The host's games, with three of ours installed": (collection, ".gcard", 5),
            "Our three games": (collection, ".gcard", 5 + len(GAMES)),
            "The last of the three, opened at once": (collection, ".pile-key", 1),
            "The page's first card": (page, ".card", 1),
            "The page takes touches and keys": (page, ".pile-key", 1),
        }
        times = {name: median_ms(browser, *case) for name, case in cases.items()}
    for name, ms in times.items():
        print(f"{name:48}{ms:6.0f} ms{ms / next(iter(times.values())):6.2f}×")


if __name__ == "__main__":
    main()
