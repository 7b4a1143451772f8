"""An owner's stylesheet, as files of a build."""

import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote

from rcssmin import cssmin

from yukon_module.errors import YukonError
from yukon_module.files import read_user_bytes, read_user_text
from yukon_module.generating.drawing import USUAL_COLOURS
from yukon_module.generating.stamp import checksum

BRAND_SHEET = "css/brand.css"
MAX_BYTES = 4 * 2**20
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
    # What a sheet imports comes before it, and what holds only on some screens is left out.
    names = [each for each in files if re.fullmatch(r"css/brand-\w+\.css", each)]
    sheets = cssmin(b"\n".join(files.get(each, b"") for each in (*names, BRAND_SHEET)).decode())
    sheets = re.sub(r"@media[^{]*\{(?:[^{}]*\{[^{}]*\})*\}", "", sheets)
    values = dict(re.findall(r"(--[\w-]+)\s*:\s*([^;}!]*)", sheets))
    value = values.get(f"--yukon-{name}", USUAL_COLOURS[name]).strip()
    for _ in values:  # No chain of variables is longer, unless it is a circle.
        if variable := re.fullmatch(r"var\(\s*(--[\w-]+)\s*(?:,(.*))?\)", value):
            value = str(values.get(variable[1], variable[2] or "")).strip()
    is_plain = re.fullmatch(r"(?i)#[0-9a-f]{3,8}|(?:rgb|hsl)a?\([\d\s.,%/]+\)|[a-z]+", value)
    return value if is_plain else USUAL_COLOURS[name]
