"""Draws all the cards and their back at three sizes, for judging the art.

.venv/bin/python scripts/card_sheet.py FILE.png
"""

import sys
from pathlib import Path

from resvg_py import svg_to_bytes

from yukon_module.generating.drawing import BACK, USUAL_COLOURS, card_art, card_shape

WIDTHS = (130, 80, 49)
"""In pixels: the largest card, a tablet's and a phone's."""


def main() -> None:
    shapes, top = [], 10.0
    for width in WIDTHS:
        for suit in "SHDC":
            for index, card in enumerate([*(f"{suit}{rank}" for rank in range(1, 14)), BACK]):
                place = f"translate({10 + 1.06 * width * index} {top}) scale({width / 100})"
                shapes.append(f'<g transform="{place}">{card_shape(card, USUAL_COLOURS)}</g>')
            top += 1.47 * width
    sheet = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{15 * WIDTHS[0]}" height="{top + 4:.0f}">'
        f"{card_art()}{''.join(shapes)}</svg>"
    )
    Path(sys.argv[1]).write_bytes(svg_to_bytes(sheet, background=USUAL_COLOURS["table"]))


if __name__ == "__main__":
    main()
