"""The stand-in in the form of version 1.0.6, as the contract lists its changes."""

import re
from pathlib import Path

from support.hosts import copy_host
from yukon_module.host.checkout import open_host

_MEMBERS = """
  legalMoves() {
    return allowedMoves(this).map(([from, idx, to]) => ({ from, idx, to }));
  }
  positionKey() {
    return JSON.stringify(this.snapshot().p);
  }
  visitedKeys() {
    return new Set([...this.undoStack, this.snapshot()].map(({ p }) => JSON.stringify(p)));
  }
  peek({ from, idx, to }, look) {
    const { moves, won, replaying, logComplete, selected } = this;
    const [snap, undoStack, actions] = [this.snapshot(), [...this.undoStack], [...this.actions]];
    this.replaying = true;
    this.drop(from, idx, to);
    const seen = look();
    this.restore(snap);
    Object.assign(this, { moves, won, replaying, logComplete, selected, undoStack, actions });
    return seen;
  }
  usefulMoves() {
    const visited = this.visitedKeys();
    const isNew = () => !visited.has(this.positionKey());
    const leadsOn = () => isNew() || this.legalMoves().some((next) => this.peek(next, isNew));
    return this.legalMoves().filter((move) => this.peek(move, leadsOn));
  }
  moveValue(_from, _idx, to) {
    return to.kind === 'foundation' ? 2 : 1;
  }
  liftStart(pile) {
    return this.runStart(pile);
  }
  hints() {
    const value = ({ from, idx, to }) => this.moveValue(from, idx, to);
    return this.usefulMoves().sort((a, b) => value(b) - value(a));
  }
  hint() {
    return this.hints()[0] ?? null;
  }
  hasMoves() {
    return this.usefulMoves().length > 0 || this.piles.some((p) => p.kind === 'stock' && p.top);
  }
  blockReason() {
    return '';
  }
  collectBlockReason() {
    return '';
  }
  tapBlockReason(pile, idx) {
    const others = this.piles.filter((to) => to !== pile);
    return others.map((to) => this.blockReason(pile, idx, to)).find(Boolean) ?? '';
  }
  deadEndReason() {
    return this.legalMoves().length > 0 ? '剩下的步都沒有進展' : '';
  }
"""
_GONE_METHODS = "isReverseOfLast|rateMove|hint|hasMoves"
_EDITS = {
    "js/engine.js": [
        (rf"(?ms)^  ({_GONE_METHODS})\(.*?^  }}\n", ""),
        (r"(?m)^.*this\.lastMove.*\n", ""),
        (r"  // What a game supplies\.\n", _MEMBERS),
    ],
    "js/sound.js": [(r"export function playDeal", "function playDeal")],
    "js/app.js": [
        (r"game\.hint\(\)", "game.hints()[0]"),
        (r"'You may be stuck'", "game.deadEndReason()"),
        (r"'Nothing to collect'", "game.collectBlockReason()"),
        (
            r"(?=  byId\('hud-moves'\))",
            "  if (isDeadEnd) byId('dead-text').textContent = game.deadEndReason();\n",
        ),
    ],
    "version.js": [(r"1\.0\.5", "1.0.6"), (r"= 10;", "= 11;")],
}


def later_host(dest: Path):
    copy_host(open_host(), dest)
    for name, edits in _EDITS.items():
        source = (dest / name).read_text("utf-8")
        for pattern, replacement in edits:
            source, count = re.subn(pattern, replacement, source)
            assert count, f"{name} no longer has {pattern}"
        (dest / name).write_text(source, "utf-8")
    return open_host(dest)
