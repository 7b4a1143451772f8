"""yukon verify"""

from pathlib import Path
from typing import Annotated

import typer

from yukon_module.checking.writers.text import counted
from yukon_module.cli.options import JsonOption
from yukon_module.cli.output import err, out, print_json
from yukon_module.errors import YukonError
from yukon_module.files import read_user_text
from yukon_module.game.rules import Rules
from yukon_module.generating.rules_file import preset_that_plays_like
from yukon_module.generating.rules_template import differences_from_yukon
from yukon_module.proofs.certificate import MAX_BYTES, RefusalError, parse_certificate
from yukon_module.proofs.verify import verify


def verify_command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="As solve --proof wrote it.")],
    as_json: JsonOption = False,
) -> None:
    """Check a proof that a position is lost. It exits 1 if the proof is refused."""
    text = read_user_text(file, MAX_BYTES)
    try:
        certificate = parse_certificate(text)
    except YukonError as error:
        raise YukonError(f"{file}: {error}") from error
    subject = f"deal {certificate.deal}" if certificate.deal else certificate.position
    try:
        with err.status("Checking"):
            game = _named(verify(certificate))
    except RefusalError as error:
        is_accepted, verdict = False, f"refused: {error}"
    else:
        steps = counted(certificate.step_count, "step")
        is_accepted, verdict = True, f"accepted: {subject} is lost in {game} ({steps})"
    if as_json:
        print_json({"accepted": is_accepted, "text": verdict})
    else:
        out.print(verdict)
    raise typer.Exit(0 if is_accepted else 1)


def _named(rules: Rules) -> str:
    """By how they play, since a certificate could give its rules any name."""
    if preset := preset_that_plays_like(rules):
        return preset.name
    return f"the game with {', '.join(differences_from_yukon(rules.play))}"
