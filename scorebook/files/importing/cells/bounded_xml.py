"""Going through a workbook's XML a piece at a time, so that no part of it can fill the memory."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from xml.parsers import expat

from scorebook.files.importing import limits
from scorebook.rules.phrase import Refusal

_PIECE_BYTES = 2**16
_MOST_PARTS = 10_000
_LONGEST_TAG_BYTES = 2**20
_MOST_DEPTH = 64
_MOST_NAMES = 2000  # The parser keeps every different name of a tag or an attribute.
_MOST_ELEMENTS = 20_000_000  # In all the parts together.


class Handler:
    """Is told of each element. Names come without their prefix, as programs differ in those."""

    text = ""  # What the element that has just ended held.

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        pass

    def end(self, tag: str) -> None:
        pass


def damaged() -> Refusal:
    return Refusal("not-a-sheet", "This workbook is damaged or cut short. Save it again.")


class Package:
    """The zip file that a workbook is."""

    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MOST_PARTS:  # Each entry of the index starts so.
            raise limits.part_too_large("zip")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError) as error:
            raise damaged() from error
        self._parts = {part.filename.lower().lstrip("/"): part for part in self._zip.infolist()}
        self._bytes_left = limits.MAX_UNPACKED_MEGABYTES * 2**20
        self._elements_left = _MOST_ELEMENTS
        if sum(part.file_size for part in self._parts.values()) > self._bytes_left:
            raise limits.unpacks_too_far()

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str, handler: Handler, most_elements: int) -> None:
        for _ in self.read_in_pieces(name, handler, most_elements):
            pass

    def read_in_pieces(
        self, name: str, handler: Handler, most_elements: int = _MOST_ELEMENTS
    ) -> Iterator[None]:
        """Yields after each piece, so that the caller can take what the handler has gathered."""
        parser = _Parser(name, handler)
        try:
            for piece in self._pieces(name):
                parser.feed(piece)
                if parser.elements > min(most_elements, self._elements_left):
                    raise limits.part_too_large(name)
                yield
        except (expat.ExpatError, ValueError, LookupError, OverflowError) as error:
            raise damaged() from error
        self._elements_left -= parser.elements

    def _pieces(self, name: str) -> Iterator[bytes]:
        """The last piece is empty."""
        part = self._parts[name.lower()]
        # zipfile unpacks the other methods whole, however little is asked for.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise damaged()
        # Several worksheets may name one part, so what is read is counted too.
        self._bytes_left -= part.file_size
        if self._bytes_left < 0:
            raise limits.unpacks_too_far()
        try:
            with self._zip.open(part) as stream:
                yield from iter(lambda: stream.read(_PIECE_BYTES), b"")
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError) as error:
            raise damaged() from error
        yield b""


class _Parser:
    def __init__(self, part: str, handler: Handler) -> None:
        self._part, self._handler = part, handler
        self.elements = self._depth = self._fed = 0
        self._names: dict[str, str] = {}
        self._expat = expat.ParserCreate(intern=self._names)
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text
        self._expat.StartDoctypeDeclHandler = self._refuse_entities

    def feed(self, piece: bytes) -> None:
        self._expat.Parse(piece, not piece)
        self._fed += len(piece)
        unparsed = self._fed - self._expat.CurrentByteIndex
        if unparsed > _LONGEST_TAG_BYTES or len(self._names) > _MOST_NAMES:
            raise limits.part_too_large(self._part)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.elements += 1
        self._depth += 1
        if self._depth > _MOST_DEPTH:
            raise damaged()
        self._handler.text = ""
        self._handler.start(tag.rpartition(":")[2] if ":" in tag else tag, attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._handler.end(tag.rpartition(":")[2] if ":" in tag else tag)
        self._handler.text = ""

    def _text(self, text: str) -> None:
        self._handler.text += text
        if len(self._handler.text) > limits.MAX_ROW_CHARACTERS:
            raise limits.part_too_large(self._part)

    def _refuse_entities(self, *declaration: object) -> None:
        """No workbook declares any, and they can multiply a few bytes without end."""
        raise damaged()
