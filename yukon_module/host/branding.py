"""An owner's stylesheet and icon, as files of a build."""

import re
import struct
from pathlib import Path
from urllib.parse import unquote

from yukon_module.errors import YukonError
from yukon_module.files import read_user_bytes, read_user_text
from yukon_module.generating.stamp import checksum

BRAND_SHEET = "css/brand.css"
MAX_BYTES = 4 * 2**20
_PNG = b"\x89PNG\r\n\x1a\n"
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


def icon_file(path: Path) -> dict[str, bytes]:
    content = read_user_bytes(path, MAX_BYTES)
    if content.startswith(_PNG) and len(content) > 24:
        return {"icon.png": content}
    if b"<svg" in content:
        return {"icon.svg": content}
    raise YukonError(f"{path} is neither an SVG nor a PNG picture; save the icon as one.")


def icon_entry(files: dict[str, bytes]) -> dict[str, str]:
    """The build's icon, as a web manifest lists it."""
    if "icon.png" not in files:
        return {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}
    width, height = struct.unpack(">II", files["icon.png"][16:24])
    return {"src": "icon.png", "sizes": f"{width}x{height}", "type": "image/png"}
