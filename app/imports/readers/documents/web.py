"""HTML, and the two formats that are read by way of it: Word and EPUB."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from app.imports.readers.documents import markdown
from app.imports.readers.documents.blocks import Block, Document, Unreadable, left_out

_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_NOT_CONTENT = "head, script, style, template, a.headerlink"
_CONTROLS = "noscript, button, select"
_AROUND_CONTENT = "nav, [role=navigation], [role=banner], [role=contentinfo], body > footer"
_NOTE_MARKS = "a[role=doc-noteref], a.footnote-ref, a[id^=footnote-ref-], a[id^=endnote-ref-]"
_LIKE_MARKDOWN = re.compile(r"^(\s*)(?=#|```|~~~)")
_ONLY_TEXT = "\u2060"  # before text that would be taken for a heading or for code
_NOT_READ_IN_WORD = {
    rb"<w:del [^<>]*[^/<>]>": "is deleted by a tracked change",
    rb"<m:oMath[ >]": "is an equation",
    rb"<w:altChunk ": markdown.EMBEDDED,
}
_WORD_PARTS = {
    "comments": "is a comment in the margin",
    "header": "is a page header or footer",
    "footer": "is a page header or footer",
}


class _Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: Any) -> str:
        return _LIKE_MARKDOWN.sub(rf"\1{_ONLY_TEXT}", text)

    def convert_td(self, el: Tag, text: str, parent_tags: Any) -> str:
        return str(super().convert_td(el, text.replace("|", "\\|"), parent_tags))  # type: ignore[misc]

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        """Only an address that leads out of the document is worth its room."""
        href = str(el.get("href", ""))
        is_kept = href.startswith(("http://", "https://")) and len(href) < 200
        is_kept = is_kept and bool(text.strip()) and href != text and "_inline" not in parent_tags
        return f"[{text}]({href})" if is_kept and "_noformat" not in parent_tags else text


_CONVERTER = _Converter(
    heading_style="atx",
    bullets="-",
    escape_asterisks=False,
    escape_underscores=False,
    table_infer_header=True,
    wrap=True,  # so that a line break in the markup is none in the text
    wrap_width=None,
    strip=["em", "i"],
)


def read_html(data: bytes | str) -> Document:
    page = BeautifulSoup(data, "lxml")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    return Document(title, list(_blocks(page)))


def _blocks(page: BeautifulSoup) -> Iterator[Block]:
    # A list of questions that fold open has each question in a button.
    for button in page.select(":is(h1, h2, h3, h4, h5, h6, dt) button, button[aria-expanded]"):
        button.name = "div" if not button.find_parent([*_HEADINGS, "dt"]) else "span"
    for selector, reason in (
        (_AROUND_CONTENT, "is the navigation around a page"),
        (_NOT_CONTENT, ""),
        (_CONTROLS, "is a button or another control"),
        ("img, svg, video, audio, iframe, object", markdown.EMBEDDED),
    ):
        for element in page.select(selector):
            if reason and not element.decomposed:
                yield left_out(reason)
            element.decompose()
    for table in page.find_all("table"):
        # Old pages and emails use tables for layout.
        if table.find(["table", *_HEADINGS]) or len(table.find_all("tr")) < 2:
            parts = table.find_all(["thead", "tbody", "tr", "td", "th"])
            for part in [*(part for part in parts if part.find_parent("table") is table), table]:
                part.name = "div"
    _repeat_merged_cells(page)
    _move_footnotes_up(page)
    for bold in page.select(":is(h1, h2, h3, h4, h5, h6, td, th) :is(b, strong)"):
        bold.unwrap()
    text = _CONVERTER.convert_soup(page)
    for block in markdown.blocks(enumerate(io.StringIO(text, newline=None), 1)):
        block.text, block.line = block.text.replace(_ONLY_TEXT, ""), None
        yield block


def _move_footnotes_up(page: BeautifulSoup) -> None:
    """At the end, they would all come under the last heading."""
    notes = {f"#{note['id']}": note for note in page.select("li[id], aside[id]")}
    for mark in page.select(_NOTE_MARKS):
        if note := notes.pop(str(mark.get("href")), None):
            text = " ".join(note.get_text().split()).rstrip(" ↑↩\ufe0e")
            mark.replace_with(f" ({text})")
            note.extract()


def _repeat_merged_cells(page: BeautifulSoup) -> None:
    """Otherwise the cells beside one that spans rows would move under other headers."""
    for table in {
        id(t): t for c in page.select("[rowspan]") if (t := c.find_parent("table"))
    }.values():
        spanning: dict[int, tuple[str, int]] = {}
        for row in table.find_all("tr"):
            cells = row.find_all(["td", "th"], recursive=False)
            for column, (text, left) in sorted(spanning.items()):
                if left:
                    cells.insert(column, page.new_tag("td", string=text))
                    spanning[column] = text, left - 1
            for column, cell in enumerate(cells):
                row.append(cell)
                if (span := str(cell.get("rowspan", ""))).isdecimal() and int(span) > 1:
                    spanning[column] = cell.get_text(" "), int(span) - 1


def read_docx(data: bytes) -> Document:
    import mammoth

    converted = mammoth.convert_to_html(
        io.BytesIO(data),
        style_map="p[style-name='Title'] => title:fresh\np[style-name='Source Code'] => pre:fresh",
        include_embedded_style_map=False,
        convert_image=mammoth.images.img_element(lambda image: {}),
    )
    title, _, body = converted.value.partition("</title>")
    if not title.startswith("<title>") or not body:
        title, body = "", converted.value
    document = read_html(re.sub(r"<(/?)title>", r"<\1h1>", body))
    document.title = " ".join(BeautifulSoup(title[7:], "lxml").get_text().split())
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        for name in package.namelist():
            if re.fullmatch(r"word/document\d*\.xml", name):
                markup = package.read(name)
                for pattern, reason in _NOT_READ_IN_WORD.items():
                    document.blocks += [left_out(reason)] * len(re.findall(pattern, markup))
            if re.fullmatch(r"word/(charts/chart|diagrams/data)\d*\.xml", name):
                document.blocks.append(left_out(markdown.EMBEDDED))
            if part := re.fullmatch(r"word/(comments|header|footer)\d*\.xml", name):
                xml = BeautifulSoup(package.read(name), "xml")
                found = [one for one in xml.find_all("comment") or [xml] if one.get_text().strip()]
                document.blocks += [left_out(_WORD_PARTS[part[1]])] * len(found)
    return document


def read_epub(data: bytes) -> Document:
    with zipfile.ZipFile(io.BytesIO(data)) as book:

        def xml(name: str) -> Any:
            return BeautifulSoup(book.read(name), "xml")

        path = xml("META-INF/container.xml").find("rootfile")["full-path"]
        package = xml(path)
        items = {item.get("id"): item.get("href") for item in package.find_all("item")}
        hrefs = (unquote(items[ref["idref"]]) for ref in package.find_all("itemref"))
        chapters = [posixpath.normpath(posixpath.join(posixpath.dirname(path), h)) for h in hrefs]
        # Books without DRM may list their fonts here.
        if "META-INF/encryption.xml" in book.namelist():
            locked = xml("META-INF/encryption.xml").find_all("CipherReference")
            if {unquote(reference["URI"]) for reference in locked} & set(chapters):
                raise Unreadable("is locked with DRM; import a copy without it")
        title = package.find("title")
        # An HTML parser would take all that follows <title/> or <script/> for its content.
        pages = (re.sub(rb"<(?:title|script)\b[^<>]*/>", b"", book.read(c)) for c in chapters)
        blocks = [block for page in pages for block in read_html(page).blocks]
    return Document(title.get_text().strip() if title else "", blocks)
