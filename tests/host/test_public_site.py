"""What search engines, link previews and phones read in a build."""

import json
import re
import struct
from html import unescape

import pytest
from resvg_py import svg_to_bytes

from support.sites import folder_of, inner_files
from yukon_module.errors import YukonError
from yukon_module.files import write_files
from yukon_module.host.build import site_files
from yukon_module.host.site import chosen_site

URL = 'url = "https://example.org/play"\n'


def svg(width=64, height=64, fill="red"):
    shape = f'<rect width="{width}" height="{height}" fill="{fill}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shape}</svg>'


def size_of(png):
    assert png.startswith(b"\x89PNG")
    return struct.unpack(">II", png[16:24])


@pytest.fixture
def built(host, tmp_path):
    def build(site, **beside):
        own = {name.replace("_", "."): beside[name] for name in beside} | {"site.toml": site}
        write_files(tmp_path, {n: c.encode() if isinstance(c, str) else c for n, c in own.items()})
        return site_files(chosen_site(host, tmp_path / "site.toml"), host)

    return build


def test_the_html_has_the_name_and_the_rules_as_text_in_any_site(built):
    page = built('games = ["russian", "yukon"]\nlanguages = ["en", "de"]')["index.html"].decode()
    text = re.sub(r"(?s)<script.*?</script>|<.*?>", " ", page.partition("<body>")[2])
    assert "Russian Solitaire" in text and "The two must be of one suit." in text
    assert "canonical" not in page and "og:" not in page


def test_a_modules_help_is_in_the_html_as_words_only(built, yukon, tmp_path):
    yukon("new", "golf", "-o", tmp_path)
    files = built(f'{URL}games = ["golf.js"]', golf_html="<p>Putt</p><p>out<script></script></div>")
    assert b'<div id="rules"><h3>Golf</h3><p>Putt out</p></div>' in files["index.html"]
    assert inner_files(files)["table.png"] != inner_files(built(URL))["table.png"]


def test_a_url_adds_links_a_preview_and_icons(built):
    site = f'{URL}languages = ["en", "pt-BR"]\ntitle = \'"A" & <B>\''
    files = built(site)
    page, address = files["index.html"].decode(), "https://example.org/play/"
    assert f'<link rel="canonical" href="{address}">' in page
    assert dict(re.findall(r'hreflang="(.*?)" href="(.*?)"', page)) == {
        "en": f"{address}?lang=en",
        "pt-BR": f"{address}?lang=pt-BR",
        "x-default": address,
    }
    graph = dict(re.findall(r'property="og:(.*?)" content="(.*?)"', page))
    assert (unescape(graph["title"]), graph["url"]) == ('"A" & <B>', address)
    assert size_of(files[graph["image"].removeprefix(address)]) == (1200, 630)
    assert size_of(files[re.search(r'apple-touch-icon" href="(.*?)"', page)[1]]) == (180, 180)
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert [(size_of(files[it["src"]]), it["sizes"], it.get("purpose")) for it in icons] == [
        ((192, 192), "192x192", None),
        ((512, 512), "512x512", None),
        ((512, 512), "512x512", "maskable"),
    ]
    assert built(site) == files


def test_the_pictures_follow_the_icon_the_brand_and_the_rules(built):
    red = inner_files(built(f'{URL}icon = "i.svg"', i_svg=svg()))
    from_png = inner_files(built(f'{URL}icon = "i.png"', i_png=svg_to_bytes(svg(512, 512))))
    blue = inner_files(built(f'{URL}icon = "i.svg"', i_svg=svg(fill="blue")))
    assert red["icons/192.png"] == from_png["icons/192.png"] != blue["icons/192.png"]
    branded = built(f'{URL}css = "b.css"', b_css=":root { --yukon-table: rgb(9, 9, 90) }")
    tables = [inner_files(it)["table.png"] for it in (branded, built(f'{URL}games = ["queenie"]'))]
    assert len({red["table.png"], *tables}) == 3


@pytest.mark.parametrize(
    ("site", "size", "harm"),
    [("", (64, 64), "cannot be installed"), ("", (600, 300), "cannot be"), (URL, (64, 64), "blur")],
)
def test_an_icon_that_cannot_be_installed_gets_a_message(built, site, size, harm):
    with pytest.warns(UserWarning, match=f"{size[0]}×{size[1]} pixels, so .* {harm}"):
        built(f'{site}icon = "i.png"', i_png=svg_to_bytes(svg(*size)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (svg()[:-6], "not a valid SVG"),
        ("<svg><rect/></svg>", "would not show in a browser"),
        (svg(fill="none"), "comes out blank"),
        (svg_to_bytes(svg(512, 512))[:60], "damaged or blank"),
    ],
)
def test_a_broken_icon_is_refused(built, content, cause):
    with pytest.raises(YukonError, match=cause):
        built(f'{URL}icon = "i.x"', i_x=content)


def test_the_head_goes_in_as_written_with_the_scripts_beside_it(built):
    head = (
        "<script>\n  const a = `\n  {{ b }} </head>`;\n</script>\n<script src='/sdk.js'></script>"
    )
    files = built(
        'head = "h.html"',
        h_html=f'\ufeff{head}\r\n<script type="module" src="./a.js"></script>',
        a_js="import './b.js';",
        b_js="",
    )
    own = f'<script type="module" src="{folder_of(files)}/head/a.js"></script>'
    assert f"{head}\n{own}\n</head>" in files["index.html"].decode()
    assert "head/b.js" in inner_files(files)


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        ("<script>a()", "close that"),
        ("<!-- a", "close that"),
        ("<head></head>", "<head> tag"),
        ("<script></script> Paste this", "would show on the page"),
    ],
)
def test_a_head_that_would_break_the_page_is_refused(built, head, cause):
    with pytest.raises(YukonError, match=cause):
        built('head = "h.html"', h_html=head)


def test_a_file_that_the_head_names_and_the_build_lacks_is_warned_of(built):
    with pytest.warns(UserWarning, match="names SDK.js, which is not in the build"):
        built('head = "h.html"', h_html='<script src="SDK.js"></script>', sdk_js="")


def test_a_letter_in_an_icon_is_in_its_pngs(built):
    lettered = svg().replace("</svg>", '<text y="50" font-size="50" fill="#fff">Y</text></svg>')
    icons = [built(f'{URL}icon = "i.svg"', i_svg=each) for each in (svg(), lettered)]
    assert len({inner_files(files)["icons/192.png"] for files in icons}) == 2


@pytest.mark.parametrize(
    "sheet",
    [
        ":root { --own: #802; --yukon-table: var(--own) }",
        '@import "more.css";',
        ":root { --yukon-table: red } /* A */ :root { --yukon-table: #802 !important; }",
        ":root { --yukon-table: #802 } @media print { :root { --yukon-table: #fff } }",
    ],
)
def test_the_browsers_bars_get_the_colour_that_the_felt_has(built, sheet):
    files = built('css = "b.css"', b_css=sheet, more_css=":root{--yukon-table:#802}")
    assert json.loads(files["manifest.webmanifest"])["theme_color"] == "#802"
