"""Finds and installs the tools that the build needs, inside the checkout. Standard library only."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
WEB = ROOT / "web"
CACHE = ROOT / ".cache"
WHEELS = CACHE / "wheels"
PAST_FILE = ROOT / "data" / "past-answers.csv"
WITHOUT_PAST = "WORDSIEVE_WITHOUT_PAST"  # set in the environment, the build leaves that file out
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = ("-m", "pip", "--disable-pip-version-check", "--quiet")

_WHEEL_LISTS = {
    "build": (WEB / "build" / "wheels.txt", WHEELS),
    "dev": (ROOT / "tests" / "wheels.txt", CACHE / "test-wheels"),
}
# The commands that each browser may be found as, and its packages on Debian.
_BROWSERS = {
    "chromium": (
        "chromium-headless-shell",  # it has no window to draw, which saves a second for each test
        "chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ),
    "firefox": ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
    "webkit": ("WebKitWebDriver",),
}  # fmt: skip
_DEBIAN_PACKAGES = {
    "chromium": ("chromium-headless-shell",),
    "firefox": ("firefox-esr",),
    "webkit": ("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"),
}


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    """Run a command, and stop the build if it fails."""
    if status := subprocess.run(command, cwd=cwd, check=False).returncode:
        print(f"This step failed: {' '.join(map(str, command))}", file=sys.stderr)
        sys.exit(status)


def python(*arguments: str | Path) -> None:
    """Run the checkout's own Python."""
    run(PYTHON, *arguments)


def node_tool(name: str) -> str:
    """The path of a tool in web/node_modules."""
    return shutil.which(name, path=WEB / "node_modules" / ".bin") or name


def check(commands: Mapping[str, Sequence[str | Path]]) -> None:
    """Run named commands side by side. Show what each that fails has printed, and then stop."""

    def passes(name: str) -> bool:
        ended = subprocess.run(
            commands[name], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        output = ended.stdout.decode(errors="replace")
        report = f"FAILED\n{output}" if ended.returncode else "passed"
        print(f"{name}: {report}\n", end="", flush=True)
        return not ended.returncode

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = dict(zip(commands, pool.map(passes, commands), strict=True))
    if failed := [name for name in commands if not passed[name]]:
        sys.exit(f"These checks failed: {', '.join(failed)}")


def once(stamp: Path, inputs: bytes, step: Callable[[], object]) -> None:
    """Do a step unless it was last done with these same inputs."""
    digest = hashlib.sha256(inputs).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        step()
        stamp.write_text(digest)


def _npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if not node or not npm:
        sys.exit("Wordsieve needs Node 20.19 or later, with npm: https://nodejs.org/")
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if tuple(map(int, version.lstrip("v").split(".")[:2])) < (20, 19):
        sys.exit(f"Wordsieve needs Node 20.19 or later, but this is {version}: https://nodejs.org/")
    return npm


def install(group: str) -> None:
    """Install a group of pinned Python packages, the npm packages and the group's wheels."""
    npm, venv = _npm(), ROOT / ".venv"
    if not (venv / "pyvenv.cfg").exists() and subprocess.call([sys.executable, "-m", "venv", venv]):
        shutil.rmtree(venv, ignore_errors=True)
        sys.exit(
            "Python cannot make a virtual environment. On Debian or Ubuntu, install python3-venv."
        )
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"][group]

    def python_packages() -> None:
        print(f"Installing Python packages ({group})...", flush=True)
        python(*PIP, "install", "--no-compile", *pins)  # most of their modules are never imported

    def npm_packages() -> None:
        print("Installing npm packages...", flush=True)
        run(npm, "ci", "--no-audit", "--no-fund", "--loglevel=error", cwd=WEB)

    once(venv / f"{group}.stamp", " ".join(pins).encode(), python_packages)
    once(WEB / "node_modules" / ".stamp", (WEB / "package-lock.json").read_bytes(), npm_packages)
    _download_wheels(*_WHEEL_LISTS[group])


def _download_wheels(listed: Path, folder: Path) -> None:
    def download() -> None:
        print("Downloading wheels for Pyodide...", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        platform = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
        python(
            *PIP,
            "download",
            "--no-deps",
            "--only-binary",
            ":all:",
            *platform,
            "-r",
            listed,
            "-d",
            folder,
        )

    once(folder / ".stamp", listed.read_bytes(), download)


def find_browser(name: str) -> str | None:
    """The path of a browser (for WebKit, its driver): from WORDSIEVE_NAME, or else PATH."""
    chosen = os.environ.get(f"WORDSIEVE_{name.upper()}")
    return chosen or next(filter(None, map(shutil.which, _BROWSERS[name])), None)


def get_browsers() -> None:
    """Install the browsers that are missing: Debian's where that is possible, else Playwright's."""
    for name, packages in _DEBIAN_PACKAGES.items():
        if not find_browser(name) and shutil.which("apt-get") and os.geteuid() == 0:
            print(f"Installing {packages[0]}...", flush=True)
            subprocess.call(["apt-get", "update", "-qq"])
            subprocess.call(
                ["apt-get", "install", "-y", "-qq", *packages], stdout=subprocess.DEVNULL
            )
        if not find_browser(name) and subprocess.call(
            [PYTHON, "-m", "playwright", "install", name]
        ):
            sys.exit(
                f"The tests need {name}. Install it, or set WORDSIEVE_{name.upper()} to its path."
            )
