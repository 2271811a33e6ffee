"""Picks the subcommand, and turns every expected failure into one message and a status."""

import importlib
import os
import sys
from collections.abc import Sequence

from baluarte.app.launch import Launch, LaunchError
from baluarte.cli.errors import CommandError
from baluarte.toolchain.errors import ToolchainError
from baluarte_rules import RulesError

# Each is a module of this package, holding a function of the same name.
_COMMANDS = (
    "play",
    "simulate",
    "replay",
    "advise",
    "balance",
    "check",
    "bench",
    "bake",
    "edit",
    "resave",
    "export",
    "prove",
    "render-audio",
    "screenshots",
    "reference",
    "godot",
    "setup",
)
_HELP = "Baluarte, a tower-defense game. With no command, opens the title screen."
_INTERRUPTED_STATUS = 130


def main(args: Sequence[str] | None = None) -> int:
    """Run `baluarte ARGS` and return its exit status."""
    try:
        return _dispatch(list(sys.argv[1:] if args is None else args))
    except (CommandError, LaunchError, RulesError, ToolchainError) as error:
        return _fail(str(error))
    except BrokenPipeError:
        # The reader has gone; without this Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED_STATUS


def _dispatch(args: list[str]) -> int:
    # Imports wait until they are needed, because the title screen waits for them.
    if not args:
        from baluarte.cli.start import start

        start(Launch())
        return 0
    if args[0] == "godot":
        from baluarte.cli.godot import godot

        # Godot's arguments go through untouched, `--` and `--help` included.
        godot(args[1:])
        return 0
    return _run_parsed(args)


def _run_parsed(args: list[str]) -> int:
    import typer

    app = typer.Typer(
        add_completion=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback(help=_HELP)(lambda: None)
    named = args[0] in _COMMANDS
    for name in args[:1] if named else _COMMANDS:
        module = name.replace("-", "_")
        app.command(name)(getattr(importlib.import_module(f"baluarte.cli.{module}"), module))
    try:
        status = typer.main.get_command(app).main(args, "baluarte", standalone_mode=False)
    except typer.TyperException as error:
        command = f"baluarte {args[0]}" if named else "baluarte"
        return _fail(f"{error.format_message()} (see `{command} --help`)", error.exit_code)
    except typer.Abort:
        return _INTERRUPTED_STATUS
    return status if isinstance(status, int) else 0


def _fail(message: str, status: int = 1) -> int:
    print(f"baluarte: {message}", file=sys.stderr)
    return status
