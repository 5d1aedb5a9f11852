"""The README and docs/ as pages of the site, so that any copy of it has its manual."""

import re
from html import escape
from string import Template

from markdown_it import MarkdownIt

from web.build.toolchain import ROOT, WEB


def _anchored(heading: re.Match[str]) -> str:
    """A heading with the anchor that GitHub would give it, since the docs link by those."""
    level, content = heading.groups()
    anchor = re.sub(r"<.*?>|&\w+;|[^\w -]", "", content).lower().replace(" ", "-")
    return f'<h{level} id="{anchor}">{content}</h{level}>'


def _page(markdown: str) -> bytes:
    body = MarkdownIt("js-default").render(markdown)
    body = re.sub(r"<h(\d)>(.*?)</h\d>", _anchored, body)
    body = re.sub(r'(href|src)="docs/', r'\1="', body)
    body = re.sub(r'href="([\w-]+)\.md', r'href="\1.html', body)
    body = body.replace('href="LICENSE"', 'href="../licences.txt"')
    title = escape(markdown.partition("\n")[0].lstrip("# "))
    template = Template((WEB / "static" / "manual.html").read_text("utf-8"))
    return template.substitute(title=title, body=body).encode()


def manual() -> dict[str, bytes]:
    """Each file of the manual, by its address."""
    sources = {"index": ROOT / "README.md"} | {p.stem: p for p in sorted(ROOT.glob("docs/*.md"))}
    pages = {f"manual/{name}.html": _page(p.read_text("utf-8")) for name, p in sources.items()}
    return pages | {f"manual/{p.name}": p.read_bytes() for p in ROOT.glob("docs/*.png")}
