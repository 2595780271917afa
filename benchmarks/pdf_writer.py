"""Writes plain PDFs, for the benchmark of documents and for tests."""

from collections.abc import Sequence

Piece = tuple[float, float, float, str]  # from the left, from the foot, the size of type, the text
_IMAGE = b"q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID \x80 EI Q"


def write_pdf(pages: Sequence[Sequence[Piece]], trailer: str = "") -> bytes:
    """A page with no text is one image, as a scan is."""
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>".encode(),
        b"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for pieces in pages:
        drawn = (
            f"BT /F {s} Tf {x} {y} Td <{t.encode('cp1252').hex()}> Tj ET" for x, y, s, t in pieces
        )
        stream = "\n".join(drawn).encode() or _IMAGE
        objects += [
            b"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents %d 0 R "
            b"/Resources << /Font << /F 3 0 R >> >> >>" % (len(objects) + 2),
            b"<< /Length %d >>\nstream\n%s\nendstream" % (len(stream), stream),
        ]
    body, index = bytearray(b"%PDF-1.4\n"), ["0000000000 65535 f "]
    for number, one in enumerate(objects, 1):
        index.append(f"{len(body):010} 00000 n ")
        body += b"%d 0 obj\n%s\nendobj\n" % (number, one)
    ending = [f"xref\n0 {len(index)}", *index, "trailer"]
    ending += [
        f"<< /Size {len(index)} /Root 1 0 R {trailer} >>",
        f"startxref\n{len(body)}\n%%EOF\n",
    ]
    return bytes(body) + "\n".join(ending).encode()
