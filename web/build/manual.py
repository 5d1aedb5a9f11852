"""The README and the pages that it lists, as HTML, so that any copy of the site has its manual."""

import re
from html import escape
from itertools import pairwise
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token

from web.build import icons
from web.build.toolchain import ROOT, WEB

_MARKDOWN = MarkdownIt("js-default")
_STYLES = (WEB / "page" / "styles" / "colours.css", WEB / "static" / "manual.css")


def _contents() -> dict[str, str]:
    """Each page's file and title, in the order of the README's table."""
    rows = re.findall(r"^\| \[(.+?)\]\((.+?\.md)\)", (ROOT / "README.md").read_text("utf-8"), re.M)
    return {"README.md": "Overview"} | {file: title for title, file in rows}


def _address(link: str) -> str:
    """Where a link between the repository's files leads in the manual, which is one folder."""
    if "://" in link:
        return link
    file, mark, anchor = link.partition("#")
    name = Path(file).name.lower().replace(".md", ".html")
    return (
        {"readme.html": "index.html", "license": "../licences.txt"}.get(name, name) + mark + anchor
    )


def _anchor(heading: str) -> str:
    """The anchor that GitHub gives a heading, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def _adapt(tokens: list[Token]) -> None:
    """Give headings their anchors, cells their column's name, and links their new address."""
    columns: list[str] = []
    cells = 0
    for token, inside in pairwise(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = _anchor(inside.content)
        elif token.type == "table_open":
            columns, cells = [], 0
        elif token.type == "th_open":
            columns.append(inside.content.replace("`", ""))
        elif token.type == "td_open":
            token.attrs["data-column"] = columns[cells % len(columns)]
            cells += 1
        for child in token.children or []:
            for name in {"href", "src"} & set(child.attrs):
                child.attrs[name] = _address(str(child.attrs[name]))


def _navigation(current: str, tokens: list[Token]) -> str:
    """Links to every page, and to the sections of this one."""
    headings = (b.content for a, b in pairwise(tokens) if (a.type, a.tag) == ("heading_open", "h2"))
    # What follows a heading in brackets is too long for a menu.
    sections = "".join(
        f'<li><a href="#{_anchor(text)}">{escape(text.partition(" (")[0])}</a>' for text in headings
    )
    pages = (
        f'<li><a href="{_address(file)}" aria-current="page">{escape(title)}</a><ul>{sections}</ul>'
        if file == current
        else f'<li><a href="{_address(file)}">{escape(title)}</a>'
        for file, title in _contents().items()
    )
    return f"<ul>{''.join(pages)}</ul>"


def _page(file: str, title: str) -> bytes:
    tokens = _MARKDOWN.parse((ROOT / file).read_text("utf-8"))
    _adapt(tokens)
    page = Template((WEB / "static" / "manual.html").read_text("utf-8")).substitute(
        title=escape(title),
        style="".join(path.read_text("utf-8") for path in _STYLES),
        navigation=_navigation(file, tokens),
        body=_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}),
    )
    return page.encode()


def manual() -> dict[str, bytes]:
    """Each file of the manual, by its address."""
    files = {_address(file): _page(file, title) for file, title in _contents().items()}
    files |= {
        path.name: path.read_bytes()
        for path in ROOT.glob("docs/*")
        if path.suffix in (".png", ".ipynb")
    }
    files["icon.svg"] = icons.svg()
    return {f"manual/{name}": content for name, content in files.items()}
