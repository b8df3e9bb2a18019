"""Prints what the TFLITE_METADATA of a .tflite file on standard input says."""

import struct
import sys

FILE = sys.stdin.buffer.read()


def number(form: str, at: int) -> int:
    return int(struct.unpack_from("<" + form, FILE, at)[0])


def follow(at: int) -> int:
    return at and at + number("I", at)


def field(table: int, slot: int) -> int:
    """Where the field is, or 0 if it or its table is absent."""
    slots = table and table - number("i", table)
    if not slots or 4 + 2 * slot >= number("H", slots):
        return 0
    offset = number("H", slots + 4 + 2 * slot)
    return offset and table + offset


def child(table: int, slot: int) -> int:
    return follow(field(table, slot))


def tables(table: int, slot: int) -> list[int]:
    at = child(table, slot)
    return [follow(at + 4 + 4 * i) for i in range(at and number("I", at))]


def text(table: int, slot: int) -> str:
    at = child(table, slot)
    return FILE[at + 4:at + 4 + number("I", at)].decode() if at else "-"


model = follow(FILE.index(b"M001") - 4)
(subgraph,) = tables(model, 3)
print("model", text(model, 0))
for noun, slot in (("input", 2), ("output", 3), ("group", 8)):
    for table in tables(subgraph, slot):
        size = child(child(child(table, 3), 1), 1)
        sizes = [number("I", field(size, i)) for i in range(2) if size]
        print(noun, text(table, 0), text(table, 1) * (noun != "group"), *sizes)
