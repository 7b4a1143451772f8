"""Asks Node why a position is lost: for a certificate, or for a reason in a player's words."""

from typing import Literal

from yukon_module.errors import YukonError
from yukon_module.game.notation import format_move, format_position
from yukon_module.game.position import Position
from yukon_module.generating.rules_template import as_toml, differences_from_yukon
from yukon_module.proofs.certificate import Certificate, Nogood, Reached, RefusalError
from yukon_module.proofs.verify import verify
from yukon_module.solving.node_solver import NodeSolver, decode_line
from yukon_module.tools.bridge import Answer

MOST_STEPS = 200_000


class Lying(Answer):
    card: int
    on: list[int]
    needer: int


class WhyLost(Answer):
    """The WhyLost of advice/findings.d.ts."""

    lying: list[Lying]
    home: list[int]
    stuck: list[int]


class _Explained(Answer):
    why: WhyLost | None


class _Reached(Answer):
    after: tuple[int, int, int] | None = None
    safe: tuple[int, int] | None = None
    dead: Literal["relaxed", "rationed"] | None = None


class _Proved(Answer):
    positions: list[_Reached]
    nogoods: list[Nogood]


class Prover(NodeSolver):
    def why_lost(self, position: Position) -> WhyLost | None:
        """None unless the reason is short."""
        return self._ask("explainLoss", _Explained, position).why

    def prove(
        self, position: Position, deal: int | None = None, most_steps: int = MOST_STEPS
    ) -> Certificate | None:
        """The position must be lost. Any certificate that this returns has been verified."""
        found = self._ask("prove", _Proved, position, mostSteps=most_steps)
        if not (found.positions or found.nogoods):
            return None
        wording = [f"id = {as_toml(self.rules.id)}", f"name = {as_toml(self.rules.name)}"]
        certificate = Certificate(
            proof=1,
            rules="\n".join([*wording, *differences_from_yukon(self.rules.play)]),
            deal=deal,
            position=format_position(position),
            positions=list(map(_in_notation, found.positions)),
            nogoods=found.nogoods,
        )
        try:
            verify(certificate)
        except RefusalError as error:
            raise YukonError(
                f"The checker refused the solver's own proof, as {error}; report this as a bug."
            ) from error
        return certificate


def _in_notation(step: _Reached) -> Reached:
    after = step.after and (step.after[0], format_move(*decode_line([step.after[1:]])))
    safe = step.safe and format_move(*decode_line([step.safe]))
    return Reached(after=after, safe=safe, dead=step.dead)
