#!/usr/bin/python3 -I
"""nonet-workbook: turns each sheet of an xlsx or ods workbook into CSV, in the frames of
input/frame.h. It is in Python because Debian has no C library that reads xlsx."""
import csv
import io
import os
import re
import resource
import select
import signal
import struct
import sys
import threading
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import chain, islice, repeat
from typing import Any, NoReturn

END, FAILURE, PART, TEXT = range(4)
LARGEST_FRAME = 1 << 16
MB = 10**6
MOST_BYTES, MOST_MINUTES, MOST_MEMORY = 200 * MB, 10, 4000 * MB
MOST_UNPACKED = {"xlsx": 500 * MB, "ods": 50 * MB}  # an ods is held in memory whole
MOST_ROWS, MOST_COLUMNS = 1 << 20, 1 << 14  # as in Excel and Calc
BOXED_SIZES = (4, 6, 8, 9, 12, 16, 25)

Row = list[str]
Sheet = tuple[str, int, Iterable[Row]]  # its name, about how many rows it has, and those


def send(kind: int, content: bytes = b"", fraction: float = 0) -> None:
    for start in range(0, max(len(content), 1), LARGEST_FRAME):
        piece = content[start:start + LARGEST_FRAME]
        sys.stdout.buffer.write(struct.pack("=IId", kind, len(piece), fraction) + piece)
    sys.stdout.buffer.flush()


def give_up(cause: str) -> NoReturn:
    send(FAILURE, cause.encode(errors="replace")[:500])
    os._exit(0)


def end_with_nonet() -> None:
    hang_up = select.poll()
    hang_up.register(1, 0)
    hang_up.poll()
    os._exit(1)


def read_whole_file() -> bytes:
    pieces, size = [], 0
    for source in (1, 0):
        while select.select([source], [], []) and (piece := os.read(source, 1 << 20)):
            pieces.append(piece)
            size += len(piece)
            if max(size, os.fstat(0).st_size) > MOST_BYTES:
                give_up(f"the workbook has more than {MOST_BYTES // MB} MB")
    return b"".join(pieces)


def text_of(value: object) -> str:
    if isinstance(value, float):
        # The reader knows a puzzle that was rounded by this form.
        return f"{value:.14E}" if abs(value) >= 1e15 else f"{value:.15g}"
    return "" if value is None else str(value)


def xlsx_sheets(file: bytes, archive: zipfile.ZipFile) -> list[Sheet]:
    from openpyxl import load_workbook

    def sheets(values: bool) -> Any:
        return load_workbook(io.BytesIO(file), read_only=True, data_only=values).worksheets

    def rows(sheet: Any, as_written: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # some programs state them wrongly
        if not as_written:
            yield from ([*map(text_of, row)] for row in sheet.iter_rows(values_only=True))
            return
        # A formula that was never worked out must not pass for an empty cell.
        as_written.reset_dimensions()
        for row, formulas in zip(sheet.iter_rows(), as_written.iter_rows(values_only=True)):
            yield [text_of(formula if cell.value is None and cell.data_type == "n" else cell.value)
                   for cell, formula in zip(row, formulas)]

    has_formulas = any(re.search(rb"[<:]f[ >]", archive.read(name))
                       for name in archive.namelist() if "worksheets/" in name)
    return [(sheet.title, sheet.max_row or 0, rows(sheet, as_written)) for sheet, as_written
            in zip(sheets(True), sheets(False) if has_formulas else repeat(None))]


def ods_sheets(file: bytes) -> list[Sheet]:
    from odf import teletype
    from odf.namespaces import OFFICENS, TABLENS, TEXTNS
    from odf.opendocument import load
    from odf.table import Table, TableRow

    def repeats(element: Any, what: str, most: int) -> int:
        return min(int(element.getAttrNS(TABLENS, f"number-{what}-repeated") or 1), most)

    def children(element: Any) -> list[Any]:
        return [child for child in element.childNodes if hasattr(child, "qname")]

    def text_in(cell: Any) -> str:
        if cell.getAttrNS(OFFICENS, "value-type") == "float":
            return text_of(float(cell.getAttrNS(OFFICENS, "value")))
        lines = [teletype.extractText(line) for line in children(cell)
                 if line.qname == (TEXTNS, "p")]
        return "\n".join(lines) or cell.getAttrNS(OFFICENS, "string-value") or ""

    def rows(elements: list[Any]) -> Iterator[Row]:
        for element in elements:
            cells = (repeat(text_in(cell), repeats(cell, "columns", MOST_COLUMNS))
                     for cell in children(element))
            row = trimmed([*islice(chain.from_iterable(cells), MOST_COLUMNS)])
            yield from repeat(row, repeats(element, "rows", MOST_ROWS))

    tables = load(io.BytesIO(file)).spreadsheet.getElementsByType(Table)
    elements = [table.getElementsByType(TableRow) for table in tables]
    return [(table.getAttribute("name") or "", len(own), rows(own))
            for table, own in zip(tables, elements)]


def trimmed(row: Row) -> Row:
    while row and not row[-1]:
        row.pop()
    return row


def without_empty_end(rows: Iterable[Row]) -> Iterator[Row]:
    empty = 0
    for row in map(trimmed, islice(rows, MOST_ROWS)):
        if row:
            yield from chain(repeat([], empty), [row])
        empty = 0 if row else empty + 1


def as_whole_grid(rows: list[Row]) -> list[Row]:
    """A workbook stores no empty cells, so a lone grid may lack its last rows or columns, or have
    empty ones before it. Its size is told by its digits and by how far they spread."""
    filled = [(y, x, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]
    if not filled or any(len(cell) > 1 + cell.isdecimal() for _, _, cell in filled):
        return rows
    ys, xs, cells = zip(*filled)
    digits = max(len({*cells} - {"0", "."}), *(int(c) if c.isdecimal() else 0 for c in cells))
    height, width = max(ys) + 1, max(xs) + 1
    size = max(digits, height - min(ys), width - min(xs))
    if size == 8 and max(height, width) == 9:
        size = 9  # a puzzle may do without one digit
    if size not in BOXED_SIZES or min(height, width) < size - 2:
        return rows
    if max(height, width) <= size:
        return [row + [""] * (size - len(row)) for row in rows + [[]] * (size - height)]
    if height - min(ys) == width - min(xs) == size:
        return [row[min(xs):] for row in rows[min(ys):]]
    return rows


def as_rectangle(rows: Iterator[Row]) -> Iterator[Row]:
    """Pads rows to the width of the first few."""
    first = [*islice(rows, 1000)]
    first = as_whole_grid(first) if len(first) < 100 else first
    width = max(map(len, first), default=0)
    return (row + [""] * (width - len(row)) for row in chain(first, rows))


def send_sheets(sheets: list[Sheet]) -> None:
    total, done = sum(count for _, count, _ in sheets) or 1, 0
    for name, _, rows in sheets:
        send(PART, f"sheet {name[:100]}".encode(errors="replace"), min(done / total, 1))
        rectangle = as_rectangle(without_empty_end(rows))
        while batch := [*islice(rectangle, 500)]:
            text = io.StringIO()
            writer = csv.writer(text, lineterminator="\n")
            for row in batch:
                # Text that was pasted into one column is read as the text it was.
                if len(row) == 1:
                    text.write(row[0] + "\n")
                else:
                    writer.writerow(row)
            done += len(batch)
            send(TEXT, text.getvalue().encode(errors="replace"), min(done / total, 1))


def kind_of(archive: zipfile.ZipFile) -> str:
    names = archive.namelist()
    if "xl/workbook.xml" in names:
        return "xlsx"
    if "mimetype" in names and b"opendocument.spreadsheet" in archive.open("mimetype").read(100):
        return "ods"
    give_up("this zip file is no xlsx or ods workbook; unpack it first, or pipe it from unzip -p")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGPROF, lambda *_: give_up(
        f"the workbook was not read in {MOST_MINUTES} minutes; save it as CSV"))
    signal.setitimer(signal.ITIMER_PROF, 60 * MOST_MINUTES)
    if resource.getrlimit(resource.RLIMIT_DATA)[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    warnings.simplefilter("ignore")
    threading.Thread(target=end_with_nonet, daemon=True).start()
    try:
        file = read_whole_file()
        archive = zipfile.ZipFile(io.BytesIO(file))
        kind = kind_of(archive)
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED[kind]:
            give_up(f"the workbook unpacks to more than {MOST_UNPACKED[kind] // MB} MB; "
                    "save it as CSV")
        send_sheets(xlsx_sheets(file, archive) if kind == "xlsx" else ods_sheets(file))
    except ImportError:
        give_up("reading a workbook needs python3-openpyxl and python3-odf: install them")
    except MemoryError:
        give_up("the workbook needs too much memory; save it as CSV")
    except Exception as error:  # the libraries have no common class for a bad file
        give_up(f"the workbook or zip file is damaged or cut short: {error}")
    send(END)


if __name__ == "__main__":
    main()
