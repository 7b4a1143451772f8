"""A picture of a game's table, for the preview that other sites show of a link."""

from collections.abc import Mapping

from resvg_py import svg_to_bytes

from yukon_module.game.deal import deal
from yukon_module.game.rules import Rules
from yukon_module.generating.drawing import USUAL_COLOURS, piles_of, table_svg
from yukon_module.host.own_module import OwnModule
from yukon_module.host.page.branding import brand_colour

TABLE_PICTURE = "table.png"
WIDTH, HEIGHT = 1200, 630


def table_picture(game: Rules | OwnModule, files: Mapping[str, bytes]) -> bytes:
    """Deal 1, in the colours of the brand among the build's files."""
    piles = piles_of(game, deal(game, 1)) if isinstance(game, Rules) else game.table
    colours = {name: brand_colour(files, name) for name in USUAL_COLOURS}
    return svg_to_bytes(table_svg(piles, "", colours, (WIDTH, HEIGHT)), skip_system_fonts=True)
