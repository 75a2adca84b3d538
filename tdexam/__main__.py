"""The `tdexam` command."""

import gc

# Importing sympy and typer makes this many lasting objects, and looking through them costs a fifth of a run.
START_UP_OBJECTS = 500_000


def main() -> None:
    gc.set_threshold(START_UP_OBJECTS)
    from tdexam.cli import run

    try:
        run()
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
