"""The `tdexam` command."""

import gc
import signal

# Importing sympy and typer makes this many lasting objects, and looking through them costs a fifth of a run.
START_UP_OBJECTS = 500_000


def main() -> None:
    gc.set_threshold(START_UP_OBJECTS)
    if hasattr(signal, "SIGPIPE"):
        # A closed pipe ends the run as it does other tools', not with the 1 that `check` keeps for "wrong".
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        from tdexam.cli import run

        run()
    except KeyboardInterrupt:
        raise SystemExit(128 + signal.SIGINT) from None
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        gc.freeze()


if __name__ == "__main__":
    main()
