"""Writes dist/: the hosted site, the single file and the embedding script."""

import base64
import hashlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from pysolver.importers.past_answers import read_dated_file, to_csv
from pysolver.words.bundled import OFFENSIVE_FILE
from pysolver.words.catalogue import catalogue
from pysolver.words.days import date_of, last_finished_day
from web.build import icons, translations
from web.build.generate import generate
from web.build.licences import licences
from web.build.manual import manual
from web.build.pages import BROWSERS, OLDEST_BROWSERS, guard_messages, links_to, page_of, words_of
from web.build.places import places_given, preview_tags
from web.build.runtime import PYODIDE, READERS, RUNTIME, worker_files, zipped
from web.build.toolchain import PAST_FILE, ROOT, WEB, WITHOUT_PAST

DIST = ROOT / "dist"
_IN_SINGLE_FILE = (
    "lists/wordle", "lists/english", "lists/primel", "lists/nerdle", OFFENSIVE_FILE, "books/",
    "messages/",
)  # fmt: skip
_POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; style-src {style}; "
_HOSTED_POLICY = (
    "script-src 'self' 'wasm-unsafe-eval' {scripts}; worker-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; manifest-src 'self'"
)
_SINGLE_POLICY = "script-src 'wasm-unsafe-eval' {scripts}; worker-src blob:; img-src data:"


def bundle(entry: str, *options: str) -> str:
    """One source file with all that it imports, minified."""
    esbuild = shutil.which("esbuild", path=WEB / "node_modules" / ".bin") or "esbuild"
    target = ",".join(f"{name.lower()}{version}" for name, version in OLDEST_BROWSERS.items())
    common = ("--bundle", "--minify", f"--target={target}", "--log-level=error", "--charset=utf8")
    return subprocess.check_output([esbuild, entry, *common, *options], cwd=WEB).decode()


def _page_scripts() -> dict[str, bytes]:
    """The hosted page's modules: `page`, `page-start`, `page-later`, what they share, and a
    `page-in-TAG` for each language."""
    with TemporaryDirectory() as folder:
        names = ("--entry-names=page.[hash]", "--chunk-names=page-[name].[hash]")
        bundle("page/main.tsx", "--format=esm", "--splitting", f"--outdir={folder}", *names)
        return {f"assets/{file.name}": file.read_bytes() for file in sorted(Path(folder).iterdir())}


def _script_tags(scripts: Iterable[str], language: str) -> str:
    """Tags for the modules that the board needs."""
    tags = {
        "assets/page-chunk": '<link rel="modulepreload" href="{}">',
        "assets/page-start": '<link rel="modulepreload" href="{}">',
        f"assets/page-in-{language}": '<link rel="modulepreload" href="{}">',
        "assets/page": '<script type="module" src="{}"></script>',
    }
    return "".join(tags.get(name.split(".")[0], "").format(name) for name in scripts)


def _worker(files: dict[str, bytes]) -> str:
    """A classic script, since module workers cannot start from a file."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    defines = {
        "import.meta.url": "https://wordsieve.invalid/",
        "PYODIDE_INFO": lock,
        "RUNTIME_ID": hashlib.sha256(b"".join(files[name] for name in RUNTIME)).hexdigest(),
    }
    options = [f"--define:{name}={json.dumps(value)}" for name, value in defines.items()]
    # Pyodide refuses a classic worker, which it knows by this function.
    banner = "--banner:js=self.importScripts=undefined;"
    return bundle("worker/main.ts", "--external:node:*", "--external:ws", banner, *options)


def _data_address(icon: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(icon).decode()}"


@cache
def _style() -> str:
    return bundle("page/styles/index.css")


@cache
def _guard() -> str:
    """In the oldest syntax, since it must run in the browsers that it turns away."""
    return bundle("static/guard.js", "--target=es5")


def _page(
    policy: str,
    scripts: list[str],
    head: str,
    body: str,
    release: dict[str, Any],
    language: str = "en",
    catalogue: bytes | None = None,
) -> str:
    def digest(text: str) -> str:
        return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"

    style, scripts = _style(), [_guard(), *scripts]
    about = json.dumps(release, ensure_ascii=False, separators=(",", ":"))
    policy = (_POLICY + policy).format(style=digest(style), scripts=" ".join(map(digest, scripts)))
    return Template((WEB / "static" / "index.html").read_text("utf-8")).substitute(
        words_of(catalogue),
        language=language,
        policy=policy,
        icon=_data_address(icons.svg()),
        head=f"{head}<style>{style}</style>",
        body=f'<script type="application/json" id="release">{about}</script>'
        + f"<script>{scripts[0]}</script>{body}"
        + "".join(f"<script>{script}</script>" for script in scripts[1:]),
    )


@cache
def _past_answers() -> str:
    """The days of data/past-answers.csv that have ended everywhere, so that none is a spoiler."""
    if os.environ.get(WITHOUT_PAST):
        return to_csv({})
    answers, _, second_answers = read_dated_file(PAST_FILE)
    if second_answers:
        raise SystemExit(
            f"data/past-answers.csv has two answers for {date_of(second_answers[0][0])}."
        )
    return to_csv({day: word for day, word in answers.items() if day <= last_finished_day()})


def _single_file(page: str, files: dict[str, bytes], about: dict[str, Any]) -> str:
    held = {n: c for n, c in files.items() if "/" not in n or n.startswith(_IN_SINGLE_FILE)}
    blocks = "".join(
        f'<script type="text/plain" id="file:{name}">{base64.b64encode(content).decode()}</script>'
        for name, content in held.items()
    )
    release = {
        "single": True,
        "files": {name: ["", len(content)] for name, content in held.items()},
        "past": _past_answers(),
        **about,
    }
    # The app comes before the data, so that the board is up while the rest is still being read.
    return _page(_SINGLE_POLICY, [page], "", "", release).replace("</body>", f"{blocks}</body>")


def build_site(dist: Path) -> None:
    """Write the whole site into a folder."""
    generate()
    files = worker_files() | {"licences.txt": zipped(licences().encode())}
    # The page works its stored figures out again when the code or the data behind them changes.
    engine = hashlib.sha256(b"".join(files.values())).hexdigest()[:12]
    languages = translations.languages()
    translations.write_for_page(languages)
    catalogues = {tag: translations.for_python(each) for tag, each in languages.items()}
    about: dict[str, Any] = {**places_given(), "engine": engine, "oldest": BROWSERS}
    about["says"] = guard_messages(catalogues)
    files |= {f"messages/{tag}.mo": zipped(content) for tag, content in catalogues.items()}
    page, worker = bundle("page/main.tsx"), _worker(files)
    site: dict[str, bytes] = {}

    def add(name: str, ending: str, content: bytes) -> tuple[str, int]:
        """Add a file under a name that follows from its content."""
        stem = name.replace("/", "-").split(".")[0]
        address = f"assets/{stem}.{hashlib.sha256(content).hexdigest()[:8]}.{ending}"
        site[address] = content
        return address, len(content)

    listed = {name: add(name, "bin", content) for name, content in files.items()}
    listed["worker.js"] = add("worker", "js", worker.encode())
    scripts = _page_scripts()
    site |= scripts
    pictures = {size: add(f"icon-{size}", "png", icons.png(size))[0] for size in (192, 512)}
    head = (
        '<link rel="manifest" href="manifest.webmanifest"><link rel="apple-touch-icon" '
        f'href="{pictures[192]}">'
    )
    head += links_to(languages, about["site"])

    def pages(release_id: str) -> dict[str, bytes]:
        hosted = {"single": False, "files": listed, "id": release_id, **about}
        made = {}
        for tag in ("en", *languages):
            preview = preview_tags(about["site"], pictures[512], page_of(tag))
            parts = head + preview, _script_tags(scripts, tag), hosted
            made[page_of(tag)] = _page(_HOSTED_POLICY, [], *parts, tag, catalogues.get(tag))
        return {name: text.encode() for name, text in made.items()}

    release_id = hashlib.sha256(b"".join(pages("").values())).hexdigest()
    by_language = pages(release_id)
    manifest = json.loads((WEB / "static" / "manifest.json").read_bytes())
    manifest["icons"] = [
        {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": "any maskable"}
        for size, address in pictures.items()
    ]
    usual = [
        entry.list_file(length).removesuffix("txt.gz")
        for entry in catalogue().values()
        for length in entry.usual_lengths
    ]
    rare = [
        n for n in files if n.startswith("lists/") and not n.startswith((*usual, OFFENSIVE_FILE))
    ]
    later = {listed[name][0] for name in (*rare, *READERS)}
    release = {
        "id": release_id,
        "pages": list(by_language),
        "sizes": {address: len(content) for address, content in site.items()},
        "core": [address for address in site if address not in later],
        "readers": [listed[name][0] for name in READERS],
    }
    # Not through --define, since a command line on Windows is too short for it.
    service_worker = f"const RELEASE={json.dumps(release)};{bundle('offline/main.ts')}"
    site |= {
        **by_language,
        "offline.html": _single_file(
            page, files | {"worker.js": zipped(worker.encode())}, about
        ).encode(),
        "service-worker.js": service_worker.encode(),
        "manifest.webmanifest": json.dumps(manifest).encode(),
        "embed.js": bundle("embed/main.ts").encode(),
        "example.html": (WEB / "static" / "example.html").read_bytes(),
        "licences.txt": licences().encode(),
        "past-answers.csv": _past_answers().encode(),
        ".nojekyll": b"",
        **manual(),
    }
    shutil.rmtree(dist, ignore_errors=True)
    for name, content in site.items():
        (dist / name).parent.mkdir(parents=True, exist_ok=True)
        (dist / name).write_bytes(content)


if __name__ == "__main__":
    build_site(DIST)
    print("The site is in dist/.")
