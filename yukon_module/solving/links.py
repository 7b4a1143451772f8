"""A game as a deal and moves, or as a link that site/js/page/coach/move-list.js reads."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from yukon_module.errors import OptionError, YukonError
from yukon_module.game.deal import deal, parse_deal_number
from yukon_module.game.engine import IllegalMoveError, play
from yukon_module.game.notation import format_move, parse_move, plain
from yukon_module.game.position import Move
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_checksum import mark_of
from yukon_module.generating.rules_file import load_rules, preset_names

MOST_MOVES = 2000


class PlayedGame(NamedTuple):
    rules: Rules
    deal: int
    moves: list[Move]

    def link(self, site: str) -> str:
        """`site` is the page's address, whose other parameters stay."""
        address = urlsplit(site)
        query = dict(parse_qsl(address.query))
        query |= {} if self.rules.id == "yukon" else {"game": self.rules.id}
        query |= {"deal": str(self.deal), "moves": "-".join(map(_in_link, self.moves))}
        query |= {"rules": mark} if (mark := mark_of(self.rules)) else {}
        return address._replace(query=urlencode(query)).geturl()


def read_game(text: str, chosen: Rules | None) -> PlayedGame:
    """Unless rules were chosen, they are the preset's that a link names, or else Yukon's."""
    if re.search(r"\b(deal|moves)=|://", text):
        # Mail wraps a long link, and puts it in brackets or before a full stop.
        link = re.sub(r"\s", "", text).replace("&amp;", "&").rstrip(">)\"'.")
        query = dict(parse_qsl(link.split("#")[0].split("?")[-1], keep_blank_values=True))
        if missing := [name for name in ("deal", "moves") if name not in query]:
            raise YukonError(f"The link has no {missing[0]}=; copy it from Share in a review.")
        number, moves = query["deal"], query["moves"]
        rules = _rules_of_link(query, chosen)
    else:
        number, moves = [*text.split(maxsplit=1), "", ""][:2]
        rules = chosen or Rules()
    game = PlayedGame(rules, parse_deal_number(number.rstrip(":,")), [])
    moves = re.sub(r"(?i)^\W*won in .*?ms\)", "", moves)  # The heading that `solve` prints.
    words = re.findall(r"[^-\s,;]+", re.sub(r" ?(-?>|→) ?", ">", " ".join(plain(moves).split())))
    if len(words) > MOST_MOVES:
        raise YukonError(f"There are {len(words)} moves; a review takes {MOST_MOVES} at most.")
    position = deal(rules, game.deal)
    for count, word in enumerate(words, 1):
        try:
            game.moves.append(parse_move(_from_link(word)))
            if position.is_won:
                raise IllegalMoveError
            position = play(rules, position, game.moves[-1])
        except YukonError as error:
            raise YukonError(f"Move {count}: {error}") from error
        except IllegalMoveError as error:
            raise OptionError(
                f"Move {count}, {format_move(game.moves[-1])}, "
                f"is illegal in {rules.name} deal {game.deal}, or was made under other rules",
                "check the move, the deal and the rules",
                "check the move, the deal and --rules",
            ) from error
    return game


def _rules_of_link(query: dict[str, str], chosen: Rules | None) -> Rules:
    mark = query.get("rules")
    if not mark:
        return chosen or _preset(query.get("game", "yukon"))
    named = query.get("game", "").lower()
    presets = map(load_rules, sorted(preset_names(), key=lambda name: name != named))
    for rules in [chosen] if chosen else presets:
        if mark_of(rules) == mark:
            return rules
    raise OptionError(
        f"The link was made under other rules than {chosen.name if chosen else 'any preset'}'s",
        "give the rules that it was made under",
        "give the --rules that it was made under",
    )


def _in_link(move: Move) -> str:
    return format_move(move).replace("#2", "_").replace(">", "").upper()


def _from_link(word: str) -> str:
    if ">" in word or word == "DEAL":
        return word
    return re.sub(r"^(10|[A2-9TJQK])([SHDC]_?)(?=[FC\d])", r"\1\2>", word).replace("_", "#2")


def _preset(name: str) -> Rules:
    if name.lower() not in preset_names():
        raise OptionError(
            f"The link is to {name[:40]!r}, which is no preset",
            "give its rules",
            "give its --rules",
        )
    return load_rules(name.lower())
