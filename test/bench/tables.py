"""Prints figures as Markdown tables."""

from typing import Iterable, Sequence

Row = Sequence[str]


def print_table(title: str, note: str, header: Row,
                rows: Iterable[Row]) -> None:
    """Each row appears as soon as it is measured."""
    print(f"\n## {title}\n\n{note}\n")
    for row in (header, ["---"] + ["---:"] * (len(header) - 1)):
        print("|", " | ".join(row), "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def figure(value: float) -> str:
    return f"{value:.0f}" if value >= 99.5 else f"{value:#.3g}"


def ratio(value: float, base: float) -> str:
    return f"{value / base:.1f}×"


def change(before: float, after: float) -> str:
    return f"{figure(before)} → {figure(after)} ({ratio(after, before)})"
