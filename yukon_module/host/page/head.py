"""The owner's own HTML for the page's head, with the scripts of theirs that it names."""

import re
import warnings
from dataclasses import dataclass, field
from functools import partial
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.generating.imports import needed_by
from yukon_module.host.own_imports import portable_name, read_if_spelt_so, with_portable_names

MAX_BYTES = 256 * 1024
_FOLDER = "head"
_END = "end-of-head"


@dataclass(frozen=True)
class Head:
    html: str = ""
    scripts: dict[str, str] = field(default_factory=dict)
    """For each start tag that names a script beside the HTML file, the `src` as it is written."""
    files: dict[str, bytes] = field(default_factory=dict)
    """By path in the build's folder."""
    sources: list[Path] = field(default_factory=list)

    def for_folder(self, folder: str) -> str:
        html = self.html
        for tag, src in self.scripts.items():
            moved = f"{folder}/{_FOLDER}/{portable_name(_path_in(src))}"
            html = html.replace(tag, re.sub(rf"(?<=[=\"'\s]){re.escape(src)}", moved, tag, count=1))
        return html


class _Tags(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.names: list[str] = []
        self.scripts: dict[str, str] = {}
        self.linked: list[str] = []
        self.loose_text = ""
        self._is_in_code = False
        self.feed(html)

    def handle_endtag(self, tag: str) -> None:
        self._is_in_code = False

    def handle_data(self, data: str) -> None:
        if not self._is_in_code:
            self.loose_text += data

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.names.append(tag)
        self._is_in_code = tag in ("script", "style")
        if tag == "script" and (src := dict(attrs).get("src")):
            self.scripts[self.get_starttag_text() or ""] = re.split(r"[?#]", src)[0]
        if tag == "link" and (href := dict(attrs).get("href")):
            self.linked.append(href)


def load_head(path: Path) -> Head:
    """A script that does not lie in the file's folder or below is left for the server to have."""
    html = read_user_text(path, MAX_BYTES).strip()
    tags = _Tags(f"{html}<{_END}>")
    if tags.names[-1:] != [_END]:
        raise YukonError(f"{path} ends inside a script, a style, a tag or a comment; close that.")
    if whole := {"html", "head", "body"} & set(tags.names):
        raise YukonError(f"{path} has a <{min(whole)}> tag; give only what goes inside the head.")
    if "title" in tags.names:
        raise YukonError(f"{path} has a <title> tag; set title in the site's file instead.")
    if loose := _Tags(
        re.sub(r"(?is)<(noscript|template).*?</\1>", "", html) + "<p>"
    ).loose_text.strip():
        raise YukonError(
            f"{path} has text that would show on the page, {loose[:30]!r}; "
            "remove it, or if it is code put it between <script> and </script>."
        )
    found = needed_by(
        [_path_in(src) for src in tags.scripts.values()], partial(read_if_spelt_so, path.parent)
    )
    for named in (*tags.scripts.values(), *tags.linked):
        if _path_in(named) not in found and not re.match(r"/|[a-zA-Z][\w+.-]*:", named):
            warnings.warn(
                f"{path} names {named}, which is not in the build; only scripts that lie beside "
                "it, under exactly that name, are copied.",
                stacklevel=1,
            )
    return Head(
        f"{html}\n" if html else "",
        {tag: src for tag, src in tags.scripts.items() if _path_in(src) in found},
        {f"{_FOLDER}/{name}": content for name, content in with_portable_names(found).items()},
        [path, *(path.parent / name for name in found)],
    )


def _path_in(src: str) -> str:
    return unquote(src).replace("\\", "/").removeprefix("./")
