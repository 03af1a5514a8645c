"""Saves a text as other programs would."""

import gzip
import html
import io
import zipfile

import docx
import openpyxl


def saved(document):
    output = io.BytesIO()
    document.save(output)
    return output.getvalue()


def word(text):
    document = docx.Document()
    for line in text.splitlines():
        paragraph = document.add_paragraph()
        for start in range(0, len(line), 3):  # Word cuts a paragraph into runs anywhere
            paragraph.add_run(line[start : start + 3])
    return saved(document)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def page(text, head=""):
    paragraphs = "\n".join(f"<p>{html.escape(line)}</p>" for line in text.splitlines())
    return f"<!DOCTYPE html><html><head>{head}</head><body>{paragraphs}</body></html>".encode()


SCAN = "q 100 0 0 100 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"
PASSWORD = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}> >> /ID [<00> <00>]"


def typeset(text):
    lines = (f"<{line.encode('utf-16-be').hex()}> Tj T*" for line in text.splitlines())
    return f"BT /F 10 Tf 14 TL 20 800 Td {' '.join(lines)} ET"


def pdf(*pages, trailer="", characters="/UniGB-UCS2-H", ordering="GB1"):
    """Each page is a content stream, such as `typeset(text)` or `SCAN`."""
    system = f"/CIDSystemInfo << /Registry (Adobe) /Ordering ({ordering}) /Supplement 2 >>"
    glyphs = f"<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light {system} >>"
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] /MediaBox [0 0 595 842] >>",
        f"<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding {characters} /DescendantFonts [{glyphs}] >>",
    ]
    for content in pages:
        resources = "/Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {resources} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(content)} >>\nstream\n{content}\nendstream")
    body, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    end = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + index + end).encode()


def repacked(archive, change):
    """A copy of a .docx or .xlsx file, after `change` has edited the dictionary of its members."""
    with zipfile.ZipFile(io.BytesIO(archive)) as original:
        members = {name: original.read(name) for name in original.namelist()}
    change(members)
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name, content in members.items():
            copy.writestr(name, content)
    return output.getvalue()


SAVE_AS = {
    "a.txt": str.encode,
    "a.txt.gz": lambda text: gzip.compress(text.encode("gb18030")),
    "a.docx": word,
    "a.pdf": lambda text: pdf(typeset(text)),
    "a.html": page,
    "a.xlsx": lambda text: workbook(Sheet=[[line] for line in text.splitlines()]),
}
