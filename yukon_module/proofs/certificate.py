"""The file that `yukon solve --proof` writes. docs/proofs.md describes it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from yukon_module.errors import YukonError

MAX_BYTES = 64 * 2**20


class RefusalError(Exception):
    """The certificate does not prove what it claims."""


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Reached(_Strict):
    """A position, as a move from an earlier one. Unless it has a reason, every move is followed."""

    after: tuple[int, str] | None = None
    safe: str | None = None
    dead: Literal["relaxed", "rationed"] | None = None


class Nogood(_Strict):
    """A state that is lost in an easier game, with the earlier ones that its actions lead to."""

    cards: Annotated[str, Field(pattern=r"^[lsxh]{52,104}$")]
    places: Annotated[str, Field(pattern=r"^[-rb]{27,53}$")]
    because: list[int]


class Certificate(_Strict):
    proof: Literal[1]
    rules: Annotated[str, Field(max_length=2**16)]
    deal: int | None
    position: Annotated[str, Field(max_length=2**12)]
    positions: list[Reached] = []
    nogoods: list[Nogood] = []

    @property
    def step_count(self) -> int:
        return len(self.positions) + len(self.nogoods)

    def to_bytes(self) -> bytes:
        """With a step on each line."""
        text = self.model_dump_json(exclude_defaults=True)
        for first_key in ("after", "cards"):
            text = text.replace(f',{{"{first_key}":', f',\n{{"{first_key}":')
        return f"{text}\n".encode()


def parse_certificate(text: str) -> Certificate:
    try:
        return Certificate.model_validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))[:60] or "its text"
        raise YukonError(
            f"This is not a whole proof ({where}: {first['msg']}); "
            "make one with yukon solve --proof."
        ) from error
