"""Small files that expand without bound."""

import io
import zipfile
import zlib

LINE = b"BT /F1 12 Tf (Blue Bottle Coffee) Tj ET 1 0 0 1 0 14 cm\n"
SHARED_ROW = '<row><c t="s"><v>0</v></c></row>'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_KINDS = f"{_SCHEMAS}/officeDocument/2006/relationships"


def pdf_of(drawing, depth=0):
    """One page, on which `drawing` is drawn 10 ** depth times, by forms within forms."""

    def form(level):
        data = zlib.compress(b"/X Do " * 10 if level < depth else drawing)
        head = b"/Subtype/Form/BBox[0 0 612 792]%s/Filter/FlateDecode" % resources(level)
        return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (head, len(data), data)

    def resources(level):
        inner = b"/XObject<</X %d 0 R>>" % (5 + level) if level < depth else b""
        return b"/Resources<</Font<</F1<</Subtype/Type1/BaseFont/Helvetica>>>>%s>>" % inner

    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count 1/Kids[3 0 R]>>",
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R%s>>" % resources(0),
        *map(form, range(depth + 1)),
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R>>"


def workbook_of(rows, *, sheets=1, string=""):
    """Every sheet has the same rows, of XML. `SHARED_ROW` holds `string`."""

    def link(kind, target):
        return (
            f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
            f'<Relationship Id="r1" Type="{_KINDS}/{kind}" Target="{target}"/></Relationships>'
        )

    listed = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="r1"/>' for n in range(sheets))
    parts = {
        "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": (
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_KINDS}"><sheets>{listed}</sheets></workbook>'
        ),
        "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{string}</t></si></sst>",
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
