"""What a collection's own files must be told of our games: one short block each, for them all.

These statements run as part of the host, so they import nothing statically, and use no syntax or
method that an older browser might lack.
"""

import re
from collections.abc import Mapping

from yukon_module.generating.javascript import js_string, js_value
from yukon_module.generating.stamp import checksum, stamped, with_lf
from yukon_module.host.install import blocks
from yukon_module.host.install.record import GAMES, Record

INDEX, WORKER, ATTRIBUTES = f"{GAMES}/index.js", "sw.js", f"{GAMES}/.gitattributes"
OFFLINE = f"{GAMES}/yukon-module.offline.js"


def registration(record: Record, files: Mapping[str, bytes]) -> dict[str, str]:
    """The block for each file. `files` are all that the games load, by path below the root."""
    contents = b"".join(name.encode() + with_lf(files[name]) for name in sorted(files))
    return {
        ATTRIBUTES: _attributes(record),
        INDEX: _listing(list(record)),
        WORKER: _caching(checksum(contents).decode()),
    }


def listed_ids(index: bytes) -> list[str]:
    listing = re.search(rb"yukonModuleIds = \[(.*)\]", blocks.body_of(index, blocks.ALL_GAMES))
    return re.findall(r"'([\w-]+)'", listing[1].decode(errors="replace")) if listing else []


def offline_script(files: Mapping[str, bytes]) -> bytes:
    paths = "".join(f"    {js_string(f'./{name}')},\n" for name in sorted(files))
    return stamped(f"""\
// Keeps our games for offline play. In the host's own list, one missing file would fail its update.
self.addEventListener('install', (event) => {{
  const paths = [
{paths}  ];
  const keep = (cache, path) => fetch(path, {{ cache: 'reload' }}).then((response) => {{
    const isErrorPage = !response.ok || /html/.test(response.headers.get('Content-Type'));
    // An unread response would hold its connection.
    return isErrorPage ? response.text().then(() => cache.delete(path)) : cache.put(path, response);
  }}).catch(() => {{}});
  const opening = caches.open('solitaire-' + self.APP_VERSION + '-' + self.APP_BUILD);
  event.waitUntil(opening.then((cache) => Promise.all(paths.map((path) => keep(cache, path)))));
}});
""")


def _attributes(record: Record) -> str:
    """A user's module is theirs to review, so only what we add to it is marked."""
    patterns = ["yukon-module.*.js", "yukon-module.*/**"]
    for entry in record.values():
        own = ["/**", ".js"] if entry.rules else ["/register.js", "/collection/**", "/*.txt"]
        patterns += [entry.id + each for each in own]
    return "".join(f"/{pattern} linguist-generated -diff\n" for pattern in patterns)


def _listing(ids: list[str]) -> str:
    return f"""\
var yukonModuleIds = {js_value(ids)}; // Each loads apart, so that its faults stop no other.
yukonModuleIds.forEach((id) => import(`./${{id}}/register.js`)
  .then((loaded) => loaded.register(GAMES, GAME_BY_ID, yukonModuleIds))
  .catch(async (error) => {{
    console.warn(`The game ${{id}} did not load.`, error);
    // A server may answer for a missing file with a page, which the service worker would keep.
    for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name))))
      for (const {{ url }} of (await cache.keys()).filter((it) => it.url.includes('/js/games/')))
        if (/html/.test((await cache.match(url)).headers.get('Content-Type'))) cache.delete(url);
  }}).catch(() => {{}}));
"""


def _caching(version: str) -> str:
    """It stands above version.js's values, as a block below them would conflict with each bump."""
    return f"""\
// A change to our games renames the cache, and an update then bypasses the HTTP cache.
var yukonModuleBuild, yukonModuleVersion = '{version}';
Object.defineProperty(self, 'APP_BUILD', {{ set: (build) => {{ yukonModuleBuild = build; }},
  get: () => `${{yukonModuleBuild}}-${{yukonModuleVersion}}` }});
self.addEventListener('install', () => {{
  ASSETS.forEach((asset, i) => {{ ASSETS[i] = new Request(asset, {{ cache: 'reload' }}); }}); }});
try {{ importScripts(`./{OFFLINE}?${{yukonModuleVersion}}`); }} catch (e) {{ console.warn(e); }}
"""
