import io
from datetime import datetime

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment

from app.core.errors import Invalid
from app.imports.readers.documents import process
from benchmarks.pdf_writer import write_pdf
from tests.imports.readers.samples import load, zipped

HANDBOOK = [
    [
        (50, 810, 9, "Harbour Club handbook"),
        (50, 760, 18, "Boats"),
        (50, 730, 14, "Storage"),
        (50, 700, 11, "Every hull is stored upside down on its own rack, and the"),
        (50, 686, 11, "oars hang above it."),
        (50, 650, 14, "Fees"),
        *[(50, 620, 11, "Boat"), (200, 620, 11, "Yearly fee")],
        *[(50, 600, 11, "Single"), (200, 600, 11, "40 euros, paid"), (200, 586, 11, "in March")],
        *[(50, 566, 11, "Double"), (200, 566, 11, "70 euros")],
        (50, 520, 14, "Guests"),
        (50, 490, 11, "A guest may row twice in a season, provided that a member"),
        (290, 30, 9, "1"),
    ],
    [
        (50, 810, 9, "Harbour Club handbook"),
        (50, 760, 11, "comes along. Children need a vest."),
        (290, 30, 9, "2"),
    ],
    [],
]
HANDBOOK.append(
    [(50, 810, 9, "Harbour Club handbook"), (50, 760, 14, "Keys"), (50, 740, 11, "Ask Zoë.")]
)
LOCKED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >>"
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def docx(body, **parts):
    parts["document"] = f"<w:document {W}><w:body>{body}</w:body></w:document>"
    return zipped(
        {"[Content_Types].xml": "<Types/>"} | {f"word/{n}.xml": x for n, x in parts.items()}
    )


def epub(**more):
    package = """<package xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>Tides</dc:title>
        <item id="a" href="a%20b.xhtml"/><item id="z" href="z.xhtml"/>
        <itemref idref="z"/><itemref idref="a"/></package>"""
    files = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/p.opf"/></container>',
        "book/p.opf": package,
        "book/a b.xhtml": "<html><body><h1>Two</h1><p>It ebbed.</p></body></html>",
        "book/z.xhtml": "<html><title/><body><h1>One</h1><p>It rose.</p></body></html>",
    }
    return zipped(files | more, 0)


def test_a_pdf_keeps_headings_tables_and_pages_and_counts_the_rest():
    result = load(write_pdf(HANDBOOK), "club.pdf")
    assert [(m.content, m.metadata["page"]) for m in result.memories] == [
        (
            "club > Boats > Storage\nEvery hull is stored upside down on its own rack, "
            "and the oars hang above it.",
            1,
        ),
        (
            "club > Boats > Fees\n| Boat | Yearly fee |\n|---|---|\n"
            "| Single | 40 euros, paid in March |\n| Double | 70 euros |",
            1,
        ),
        (
            "club > Boats > Guests\nA guest may row twice in a season, "
            "provided that a member comes along.",
            1,
        ),
        ("club > Boats > Guests\nChildren need a vest.", 2),
        ("club > Boats > Keys\nAsk Zoë.", 4),
    ]
    assert result.memories[0].metadata["heading"] == "Boats > Storage"
    assert result.reasons.count("is a page header or footer") == 5
    assert result.reasons.count("is a scan with no text in it; run it through OCR first") == 1


def test_a_word_file_keeps_headings_and_table_headers_even_without_its_name():
    cells = [("Boat", "Fee"), *((f"Hull number {n}", f"{n} euros a year") for n in range(40))]
    rows = "".join(
        f"<w:tr><w:tc>{paragraph(a)}</w:tc><w:tc>{paragraph(b)}</w:tc></w:tr>" for a, b in cells
    )
    deleted = '<w:p><w:del w:id="2"><w:r><w:delText>Free</w:delText></w:r></w:del></w:p>'
    body = paragraph("Fees", "Heading1") + f"<w:tbl>{rows}</w:tbl>{deleted}"
    comments = (
        f'<w:comments {W}><w:comment w:id="1">{paragraph("Too dear")}</w:comment></w:comments>'
    )
    result = load(docx(body, comments=comments))
    assert result.format == "docx"
    assert result.reasons == ["is a comment in the margin", "is deleted by a tracked change"]
    assert [text.split("\n")[:2] for text in result.texts] == [["Fees", "| Boat | Fee |"]] * 2
    assert sum(text.count("euros") for text in result.texts) == 40


def test_a_page_loses_its_navigation_and_keeps_its_structure():
    page = """<!DOCTYPE html><title>Café</title><script>track()</script><nav>Home</nav>
        <table><tr><td><h2>Making <b>tea</b></h2><p>You
        need:<ol><li>Water<li>Leaves</ol><img src="pot.png"></td></tr></table>
        <h2>Prices</h2><table><tr><th>Tea<th>Size<th>Price
        <tr><td rowspan=2>Green<td>Cup<td>2<tr><td>Pot<td>5</table>"""
    result = load(page.encode("utf-16"), "saved")
    assert result.texts == [
        "Café > Making tea\nYou need:\n\n1. Water\n2. Leaves",
        "Café > Prices\n| Tea | Size | Price |\n| --- | --- | --- |\n"
        "| Green | Cup | 2 |\n| Green | Pot | 5 |",
    ]
    assert len(result.reasons) == 2


def test_a_footnote_joins_its_sentence_and_text_is_not_taken_for_markup():
    noted = '<w:p><w:r><w:t>Pay in March.</w:t><w:footnoteReference w:id="1"/></w:r></w:p>'
    note = (
        f'<w:footnotes {W}><w:footnote w:id="1">{paragraph("Or April.")}</w:footnote></w:footnotes>'
    )
    body = [paragraph("Fees", "Heading1"), noted, paragraph("# of boats: 3"), paragraph("```")]
    body += [paragraph("Keys", "Heading1"), paragraph("Ask Zoë.")]
    assert load(docx("".join(body), footnotes=note)).texts == [
        "Fees\nPay in March. (Or April.)\n\n# of boats: 3\n\n```",
        "Keys\nAsk Zoë.",
    ]


def test_a_long_document_comes_whole_and_without_its_title_page():
    page = "<title>Log</title><h1>Log</h1>" + "".join(f"<h1>Day {n}</h1>Calm" for n in range(600))
    assert load(page, "log.html").texts == [f"Log > Day {n}\nCalm" for n in range(600)]


def test_a_workbooks_merged_cells_and_currencies_stay_with_each_row():
    book = Workbook()
    sheet = book.active
    for row in (["Group", "Cost"], ["Repairs", 12.5], [None, 80], ["Rent", 9]):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    sheet["B2"].number_format, sheet["B3"].number_format = "0.00 [$€-407]", '"$"#,##0'
    sheet["B4"].number_format, sheet["B4"].comment = "[$-409]0", Comment("Too dear", "Ida")
    book.save(saved := io.BytesIO())
    result = load(saved.getvalue(), "club.xlsx")
    assert [text.partition("\n")[2] for text in result.texts] == [
        "Group: Repairs; Cost: 12.5 €",
        "Group: Repairs; Cost: 80 $",
        "Group: Rent; Cost: 9",
    ]
    assert result.reasons == ["is a comment on a cell"]


def test_a_workbooks_rows_keep_their_columns_and_dates():
    book = Workbook()
    sheet = book.active
    sheet.title = "Costs"
    day = datetime(2026, 3, 1)  # noqa: DTZ001
    for row in (["Club costs"], [], ["Date", "Item", "Tax", "Sum"], [day, "Oars", 0.21, "=1+1"]):
        sheet.append(row)
    sheet["C4"].number_format = "0%"
    book.create_sheet("Old").sheet_state = "hidden"
    book.save(saved := io.BytesIO())
    result = load(saved.getvalue(), "club.xlsx")
    assert result.texts == [
        "club > Costs\nClub costs",
        "club > Costs\nDate: 2026-03-01; Item: Oars; Tax: 21%",
    ]
    assert result.memories[1].occurred_at.date() == day.date()
    assert [reason[:12] for reason in result.reasons] == ["is a formula", "is a hidden "]


def test_in_an_archive_a_book_is_read_in_order_and_a_bad_document_costs_only_itself():
    result = load(
        zipped({"a.pdf": write_pdf([[]]), "b.epub": epub(), "c.doc": b"\xd0\xcf\x11\xe0"})
    )
    assert result.texts == ["Tides > One\nIt rose.", "Tides > Two\nIt ebbed."]
    assert [reason[:9] for reason in result.reasons] == ["is a scan", "is locked"]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (write_pdf([[], []]), "a.pdf", "a.pdf is a scan"),
        (write_pdf(HANDBOOK, LOCKED), "a.pdf", "locked with a password"),
        (docx("")[:-40], "a.docx", "is damaged"),
        (epub(**{"META-INF/encryption.xml": '<CipherReference URI="book/z.xhtml"/>'}), "a", "DRM"),
        (zipped({"[Content_Types].xml": "", "ppt/a.xml": ""}), "a.pptx", "save it as PDF"),
        ('<html><div class="message default clearfix">', "messages.html", "choose JSON"),
    ],
    ids=["scan", "password", "cut off", "DRM", "slides", "Telegram"],
)
def test_a_document_that_cannot_be_read_is_refused_with_the_cause(data, name, cause):
    with pytest.raises(Invalid, match=cause):
        load(data, name)


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("CPU_SECONDS", 1, "takes too long"),
        ("WALL_SECONDS", 0, "takes too long"),
        ("MAX_MEMORY", 40 * 1024**2, "too much memory"),
    ],
)
def test_a_document_past_a_limit_ends_only_its_own_process(monkeypatch, limit, value, cause):
    monkeypatch.setattr(process, limit, value)
    with pytest.raises(Invalid, match=cause):
        load(docx(paragraph("a" * 400) * 100_000), "bomb.docx")


def test_questions_that_fold_open_are_kept_and_other_controls_are_counted():
    page = """<h2><button>Can guests row?</button></h2><p>Twice a year.</p>
        <button aria-expanded="false">And dogs?</button><p>Never.</p>
        <button>Print</button><svg><text>Map</text></svg>"""
    result = load(page, "faq.html")
    assert result.texts == ["faq > Can guests row?\nTwice a year.\n\nAnd dogs?\n\nNever."]
    assert result.reasons == ["is a button or another control", "is an image or an embedded file"]


def test_equations_form_fields_and_comments_are_counted():
    math = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
    equation = f"<w:p><m:oMath {math}><m:r><m:t>x</m:t></m:r></m:oMath></w:p>"
    assert load(docx(paragraph("So") + equation)).reasons == ["is an equation"]
    marks = b"/Annots [<< /Subtype /Widget /V (Ida) >> << /Subtype /Text /Contents (Why?) >> "
    marks += b"<< /Subtype /Link >>] /MediaBox"
    form = write_pdf([[(50, 700, 11, "Your name:")]]).replace(b"/MediaBox", marks)
    assert [reason[:12] for reason in load(form).reasons] == ["is a field o", "is a comment"]
