"""The owner's icon and logo, and the PNG icons that phones want."""

import struct
import warnings
from base64 import b64encode
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from resvg_py import svg_to_bytes

from yukon_module.errors import YukonError
from yukon_module.files import read_user_bytes
from yukon_module.host.page.branding import MAX_BYTES, brand_colour

_FOLDER = "icons/"
APPLE_ICON = f"{_FOLDER}apple.png"
_PNG = b"\x89PNG\r\n\x1a\n"
_SVG = "http://www.w3.org/2000/svg"
_MOST_PIXELS = 4096
_LEAST_TO_INSTALL = 144
_SIZES = (192, 512)
_USUAL_FONTS = ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans", "Noto Sans")
_MASKABLE = f"{_FOLDER}maskable.png"
_INSIDE_ANY_MASK = 0.56
"""A phone may cut a maskable icon to a circle of 80%. This is the square that fits in that."""


def picture_file(path: Path, stem: str) -> dict[str, bytes]:
    """It is refused unless a browser could show it."""
    content = read_user_bytes(path, MAX_BYTES)
    if content.startswith(_PNG) and len(content) > 24:
        if max(_png_size(content)) > _MOST_PIXELS:
            raise YukonError(f"{path} is over {_MOST_PIXELS} pixels across; save it smaller.")
        if _drawn(content, 32) == _drawn(b"", 32):
            raise YukonError(f"{path} is damaged or blank; save the picture again.")
        return {f"{stem}.png": content}
    if b"svg" not in content.replace(b"\0", b""):
        raise YukonError(f"{path} is neither an SVG nor a PNG picture; save the {stem} as one.")
    try:
        root = ElementTree.fromstring(content)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise YukonError(f"{path} is not a valid SVG picture ({error}); save it again.") from error
    if root.tag != f"{{{_SVG}}}svg":
        raise YukonError(f'{path} would not show in a browser; start it with <svg xmlns="{_SVG}">.')
    return {f"{stem}.svg": content}


def icon_file(path: Path, *, is_redrawn: bool) -> dict[str, bytes]:
    """`is_redrawn` says that the build makes PNG icons from it."""
    files = picture_file(path, "icon")
    if "icon.svg" in files:
        try:
            is_blank = is_redrawn and _drawn(_as_png(files["icon.svg"]), 32) == _drawn(b"", 32)
        except ValueError as error:
            raise YukonError(f"{path} cannot be drawn as a PNG icon: {error}.") from error
        if is_blank:
            raise YukonError(f"{path} comes out blank as a PNG icon; give a PNG or a plainer SVG.")
        return files
    width, height = _png_size(files["icon.png"])
    if min(width, height) < _LEAST_TO_INSTALL or (width != height and not is_redrawn):
        harm = "the app's icon will be blurred" if is_redrawn else "the page cannot be installed"
        warnings.warn(
            f"{path} is {width}×{height} pixels, so {harm}; give an SVG, or a square PNG of 512.",
            stacklevel=1,
        )
    return files


def icon_entry(files: Mapping[str, bytes]) -> dict[str, str]:
    """The build's icon as it was given, as a web manifest lists it."""
    if "icon.png" not in files:
        return {"src": "icon.svg", "sizes": "any", "type": "image/svg+xml"}
    return _png_entry("icon.png", files)


def manifest_icons(files: Mapping[str, bytes]) -> list[dict[str, str]]:
    if _MASKABLE not in files:
        return [icon_entry(files)]
    plain = [_png_entry(f"{_FOLDER}{size}.png", files) for size in _SIZES]
    return [*plain, {**_png_entry(_MASKABLE, files), "purpose": "maskable"}]


def png_icons(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Apple's and the maskable one may have no clear pixels, so they lie on the felt's colour."""
    icon, felt = _as_png(files[icon_entry(files)["src"]]), brand_colour(files, "table")
    return {
        **{f"{_FOLDER}{size}.png": _drawn(icon, size) for size in _SIZES},
        APPLE_ICON: _drawn(icon, 180, felt),
        _MASKABLE: _drawn(icon, 512, felt, _INSIDE_ANY_MASK),
    }


def _png_entry(name: str, files: Mapping[str, bytes]) -> dict[str, str]:
    return {"src": name, "sizes": "{}x{}".format(*_png_size(files[name])), "type": "image/png"}


def _png_size(png: bytes) -> tuple[int, ...]:
    return struct.unpack(">II", png[16:24])


def _as_png(picture: bytes) -> bytes:
    """Text in an SVG takes this machine's fonts. It is a ValueError if none of them draws it."""
    if picture.startswith(_PNG):
        return picture
    svg = ElementTree.tostring(ElementTree.fromstring(picture), "unicode")
    draw = partial(svg_to_bytes, svg, width=1024, height=1024, dpi=96)
    without_text = draw(skip_system_fonts=True)
    if not any(
        "".join(it.itertext()).strip() for it in ElementTree.XML(svg).iter(f"{{{_SVG}}}text")
    ):
        return without_text
    for font in _USUAL_FONTS:
        if (
            png := draw(font_family=font, sans_serif_family=font, serif_family=font)
        ) != without_text:
            return png
    raise ValueError("no font here draws its text; turn that into outlines, or give a PNG")


def _drawn(png: bytes, size: int, ground: str = "none", share: float = 1) -> bytes:
    """In the middle of a square."""
    margin, side = size * (1 - share) / 2, size * share
    square = (
        f'<svg xmlns="{_SVG}" width="{size}" height="{size}">'
        f'<rect width="{size}" height="{size}" fill="{ground}"/>'
        f'<image x="{margin}" y="{margin}" width="{side}" height="{side}" '
        f'href="data:image/png;base64,{b64encode(png).decode()}"/></svg>'
    )
    return svg_to_bytes(square, skip_system_fonts=True)
