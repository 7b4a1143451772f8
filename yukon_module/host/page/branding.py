"""An owner's stylesheet, as files of a build."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from rcssmin import cssmin

from yukon_module.errors import YukonError
from yukon_module.files import read_user_bytes, read_user_text
from yukon_module.generating.stamp import checksum

BRAND_SHEET = "css/brand.css"
MAX_BYTES = 4 * 2**20
_USUAL_COLOURS = {"table": "#1b4a2e", "back": "#2b57a8", "red": "#c8242c", "black": "#1a1a1a"}
_REFERENCE = re.compile(
    r"""/\*.*?\*/|"""  # A comment is passed over whole.
    r"""(?:url\(\s*|@import\s+(?=['"]))"""
    r"""(?P<quote>['"]?)(?P<target>.*?)(?P=quote)"""
    r"""(?=\s*\)|(?<=['"]))""",
    re.DOTALL | re.IGNORECASE,
)


def brand_files(sheet: Path) -> tuple[dict[str, bytes], list[Path]]:
    """The stylesheet with the fonts, pictures and sheets that it names, and their sources."""
    files: dict[str, bytes] = {}
    sources: list[Path] = []

    def copied(path: Path, importers: tuple[Path, ...]) -> bytes:
        sources.append(path)
        if importers and path.suffix.lower() != ".css":
            return read_user_bytes(path, MAX_BYTES)
        if path.resolve() in importers:
            raise YukonError(f"{path} imports itself; remove that @import.")

        def relinked(match: re.Match[str]) -> str:
            name = re.split(r"[?#]", match["target"] or "")[0].strip()
            if not name or re.match(r"/|[a-zA-Z][\w+.-]*:", name):
                return match[0]
            content = copied(path.parent / unquote(name), (*importers, path.resolve()))
            own_name = f"brand-{checksum(content).decode()}{Path(name).suffix.lower()}"
            files[f"css/{own_name}"] = content
            return match[0].replace(name, own_name, 1)

        return _REFERENCE.sub(relinked, read_user_text(path, MAX_BYTES)).encode()

    files[BRAND_SHEET] = copied(sheet, ())
    return files, sources


def brand_colour(files: Mapping[str, bytes], name: str) -> str:
    """Of `--yukon-<name>`, for what cannot read a stylesheet: the browser's bars, and pictures."""
    plain = r"#[0-9a-f]{3,8}|(?:rgb|hsl)a?\([\d\s.,%/]+\)|[a-z]+"
    sheet = cssmin(files.get(BRAND_SHEET, b"").decode())
    branded = re.search(rf"--yukon-{name}\s*:\s*({plain})\s*[;}}!]", sheet, re.IGNORECASE)
    return branded[1] if branded else _USUAL_COLOURS[name]
