"""How the `yukon` process starts and ends. Nothing slow may be imported at the top."""

import io
import os
import signal
import sys
import warnings

from yukon_module.errors import YukonError

EXIT_BAD_INPUT = 2


def main() -> None:
    # While the libraries load there is nothing to tidy up, so Ctrl-C may simply end the process.
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    _prepare_streams()
    from yukon_module.cli.app import app
    from yukon_module.cli.output import EXIT_INTERRUPTED, err

    warnings.showwarning = lambda message, *_: err.print(f"Warning: {message}")
    warnings.simplefilter("always", UserWarning)
    try:
        signal.signal(signal.SIGINT, handler)
        app(prog_name="yukon")
    except KeyboardInterrupt:
        sys.exit(EXIT_INTERRUPTED)
    except YukonError as error:
        err.print(f"yukon: {error.on_command_line}")
        sys.exit(EXIT_BAD_INPUT)
    except OSError as error:
        # If it was the output that failed, Python must not try it again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        subject = f"{error.filename}: " if error.filename else ""
        err.print(f"yukon: {subject}{error.strerror or error}; fix that and try again.")
        sys.exit(EXIT_BAD_INPUT)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed by whoever started us.
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="backslashreplace"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output may become a rules file or a patch, which is UTF-8 in any locale.
        encoding = None if sys.stdout.isatty() else "utf-8"
        # Line by line, a broken pipe shows while typer is there to end the command quietly.
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace", line_buffering=True)
