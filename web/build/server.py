"""Serves a folder on this machine only, with no special headers: as GitHub Pages would."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any


class Handler(SimpleHTTPRequestHandler):
    """Quiet, and sure of the types that some systems get wrong."""

    extensions_map = {".js": "text/javascript", ".webmanifest": "application/manifest+json"}  # noqa: RUF012

    def log_message(self, format: str, *args: Any) -> None:
        """Say nothing."""


def serve(folder: Path, port: int) -> None:
    """Serve until interrupted, on a free port if this one is taken."""
    handler = partial(Handler, directory=str(folder))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), handler)
    except (OSError, OverflowError):
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"Wordsieve is at http://127.0.0.1:{server.server_port}/ (Ctrl-C stops it)", flush=True)
    server.serve_forever()
