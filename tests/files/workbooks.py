"""Workbooks whose parts are changed by hand, as other programs write them."""

import io
import zipfile

SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"


def with_parts(data, change):
    """`change` is given each part's name and bytes, and returns its new bytes or their pieces."""
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            content = change(name, old.read(name))
            with new.open(name, "w") as part:
                part.writelines([content] if isinstance(content, bytes) else content)
    return packed.getvalue()


def replaced(data, part, old, new):
    def change(name, content):
        assert name != part or old in content
        return content.replace(old, new) if name == part else content

    return with_parts(data, change)


def with_shared_texts(data, pieces):
    """The workbook with this part of shared texts, of which the first stands where Asha was."""
    link = b'<Relationship Id="texts" Type="a/sharedStrings" Target="texts.xml"/></Relationships>'
    data = replaced(data, "xl/_rels/workbook.xml.rels", b"</Relationships>", link)
    data = replaced(data, SHEET, b't="inlineStr"><is><t>Asha</t></is>', b't="s"><v>0</v>')
    packed = io.BytesIO(data)
    with (
        zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book,
        book.open("xl/texts.xml", "w") as part,
    ):
        part.writelines(pieces)
    return packed.getvalue()
