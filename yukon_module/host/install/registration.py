"""What a collection's four files must be told of a game.

These statements run as part of the host, so they import nothing statically, and use no syntax or
method that an older browser might lack.
"""

from collections.abc import Mapping

from yukon_module.generating.javascript import js_string
from yukon_module.generating.stamp import checksum

# In the order of writing: a new cache name, which sends players the update, comes last.
FILES = ("js/rules.js", "js/games/index.js", "sw.js", "version.js")


def registration(game_id: str, help_html: str, files: Mapping[str, bytes]) -> dict[str, str]:
    """The statements for each file. `files` are the module's, by path below the host's root."""
    help_lines = "".join(f"  {js_string(line)},\n" for line in help_html.strip().split("\n"))
    assets = "".join(f"  {js_string(f'./{name}')},\n" for name in files)
    version = checksum(help_lines.encode() + assets.encode() + b"".join(files.values())).decode()
    statements = (
        f"RULES['{game_id}'] = [\n{help_lines}].join('\\n');\n",
        _listing(game_id),
        _caching(assets, version),
        f"self.APP_BUILD += '-{game_id}-{version}';\n",
    )
    return dict(zip(FILES, statements, strict=True))


def _listing(game_id: str) -> str:
    return f"""\
// Loaded apart from the other games, so that no fault in it can stop them.
var yukonModuleIds = (yukonModuleIds || []).concat('{game_id}');
import('./{game_id}/register.js')
  .then((loaded) => loaded.register(GAMES, GAME_BY_ID, yukonModuleIds))
  .catch(async (error) => {{
    console.warn('The game {game_id} did not load.', error);
    // A server may answer for a missing file with a page, which the service worker would keep.
    for (const name of await caches.keys()) {{
      const cache = await caches.open(name);
      for (const {{ url }} of await cache.keys()) {{
        const kept = url.includes('/js/games/') && (await cache.match(url));
        if (kept && /html/.test(kept.headers.get('Content-Type'))) cache.delete(url);
      }}
    }}
  }})
  .catch(() => {{}});
"""


def _caching(assets: str, version: str) -> str:
    """The version is here too, since a browser may take version.js from its HTTP cache."""
    return f"""\
// Version {version}. Every file bypasses the HTTP cache, which may hold an older one.
ASSETS.forEach((asset, i) => {{ ASSETS[i] = new Request(asset, {{ cache: 'reload' }}); }});
// The game's files are not in ASSETS, where a missing one would fail the whole update.
var yukonModulePaths = (yukonModulePaths || []).concat([
{assets}]);
self.addEventListener('install', (event) => {{
  // The games share files, so the first block's listener takes those of all.
  const paths = Array.from(new Set(yukonModulePaths.splice(0)));
  const keep = (cache, path) => fetch(path, {{ cache: 'reload' }}).then((response) => {{
    const isErrorPage = !response.ok || /html/.test(response.headers.get('Content-Type'));
    // An unread response would hold its connection.
    return isErrorPage ? response.text().then(() => cache.delete(path)) : cache.put(path, response);
  }}).catch(() => {{}});
  const opening = caches.open('solitaire-' + self.APP_VERSION + '-' + self.APP_BUILD);
  event.waitUntil(opening.then((cache) => Promise.all(paths.map((path) => keep(cache, path)))));
}});
"""
