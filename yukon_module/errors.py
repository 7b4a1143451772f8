"""The errors that users see."""


class YukonError(Exception):
    """Bad input or set-up. The message is one sentence with the cause and the remedy."""

    @property
    def on_command_line(self) -> str:
        return str(self)


class OptionError(YukonError):
    """Its remedy is an option, which only the command line calls by its flag."""

    def __init__(self, cause: str, remedy: str, remedy_with_flags: str) -> None:
        super().__init__(cause, remedy, remedy_with_flags)

    def __str__(self) -> str:
        return f"{self.args[0]}; {self.args[1]}."

    @property
    def on_command_line(self) -> str:
        return f"{self.args[0]}; {self.args[2]}."


class MachineError(YukonError):
    """The machine stopped a program that we started, whatever that program was running."""

    @property
    def cause(self) -> str:
        return str(self.args[0])

    def __str__(self) -> str:
        return f"{self.cause}; try again with more room."
