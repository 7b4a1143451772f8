"""What a collection's four files must be told of a game."""

from collections.abc import Mapping

from yukon_module.generating.javascript import js_string
from yukon_module.generating.stamp import checksum
from yukon_module.generating.text import Wording

# In the order of writing: a new cache name, which sends players the update, comes last.
FILES = ("js/rules.js", "js/games/index.js", "sw.js", "version.js")


def registration(wording: Wording, files: Mapping[str, bytes]) -> dict[str, str]:
    """The statements for each file. `files` are the module's, by path below the host's root."""
    game_id, class_name = wording.rules.id, wording.rules.class_name
    # An alias, as a fork may well have a class or a constant of the same name.
    alias = f"yukonModule_{game_id.replace('-', '_')}"
    help_lines = "".join(f"  {js_string(line)},\n" for line in wording.help_html.split("\n"))
    assets = "".join(f"  './{name}',\n" for name in files)
    version = checksum(help_lines.encode() + assets.encode() + b"".join(files.values())).decode()
    statements = (
        f"RULES['{game_id}'] = [\n{help_lines}].join('');\n",
        f"import {{ {class_name} as {alias} }} from './{game_id}/collection.js';\n"
        f"GAMES.push({alias});\n"
        f"GAME_BY_ID['{game_id}'] = {alias};\n",
        f"ASSETS.push(\n{assets});\n",
        f"self.APP_BUILD += '-{game_id}-{version}';\n",
    )
    return dict(zip(FILES, statements, strict=True))
