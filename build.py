"""Builds, serves, tests and benchmarks Wordsieve. Needs Python 3.11+ and Node 20.19+.

python3 build.py                  write the site to dist/
python3 build.py serve [PORT]     build, and serve on this machine
python3 build.py test [ARG ...]   lint, check types and run the tests; arguments go to pytest
python3 build.py bench [NAME ...] print the benchmark tables
python3 build.py translate [TAG]  bring data/messages/ up to date; with a tag, start a language
"""

import os
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - the one check that older Pythons must reach
    sys.exit("Wordsieve needs Python 3.11 or later: https://www.python.org/downloads/")

from web.build import toolchain
from web.build.server import serve
from web.build.toolchain import PAST_FILE, PYTHON, ROOT, WITHOUT_PAST, node_tool, python


def build() -> None:
    """Install what is missing, and write dist/."""
    toolchain.install("build")
    python("-m", "web.build.site")


def check() -> None:
    """Lint, check types and run the page's own tests. The slowest start first."""
    threads = ("page", "worker", "offline", "embed", "build")
    toolchain.check(
        {
            "mypy": (PYTHON, "-m", "mypy"),
            "vitest": (node_tool("vitest"), "run", "--config", "web/vitest.config.mjs"),
            **{f"tsc {name}": (node_tool("tsc"), "--project", f"web/{name}") for name in threads},
            "biome": (node_tool("biome"), "ci", "--error-on-warnings"),
            "ruff check": (PYTHON, "-m", "ruff", "check"),
            "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        }
    )


def test(arguments: list[str]) -> None:
    """Everything that CI checks; with arguments, only pytest."""
    os.environ[WITHOUT_PAST] = "1"  # a site owner's answers would change the advice under test
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many processes compiles anew
    try:
        build()
        toolchain.install("dev")
        toolchain.get_browsers()
        if not arguments:
            check()
        in_parallel = ("--numprocesses=logical", "--maxprocesses=4", "--dist=loadgroup")
        python("-m", "pytest", *(arguments or in_parallel))
    finally:
        del os.environ[WITHOUT_PAST]
        if len(PAST_FILE.read_bytes().splitlines()) > 1:
            build()  # dist/ may be published next


def main(command: str = "build", *arguments: str) -> None:
    """Run one command."""
    if command == "build" and not arguments:
        build()
    elif command == "serve" and all(argument.isdigit() for argument in arguments):
        build()
        serve(ROOT / "dist", int(arguments[0]) if arguments else 8000)
    elif command == "test":
        test(list(arguments))
    elif command == "bench":
        build()
        toolchain.install("dev")
        toolchain.get_browsers()
        python("-m", "tests.bench", *arguments)
    elif command == "translate":
        toolchain.install("build")
        python("-m", "web.build.messages", *arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
