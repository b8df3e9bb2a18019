"""Draws speed-ups as a bar chart in SVG."""

from html import escape
from typing import Sequence

WIDTH, LEFT, RIGHT, TOP, ROW = 720, 250, 60, 44, 26


def bar_chart(title: str, bars: Sequence[tuple[str, float]]) -> str:
    """One bar for each (label, ratio), with a line where the ratio is 1."""
    scale = (WIDTH - LEFT - RIGHT) / max(1, *(ratio for _, ratio in bars))
    bottom = TOP + ROW * len(bars)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" '
        f'height="{bottom + 28}" font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="{LEFT}" y="26" font-size="15" font-weight="bold">'
        f"{escape(title)}</text>",
    ]
    for i, (label, ratio) in enumerate(bars):
        y, length = TOP + ROW * i, ratio * scale
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 14}" text-anchor="end">'
            f"{escape(label)}</text>",
            f'<rect x="{LEFT}" y="{y}" width="{length:.1f}" height="19" '
            'fill="#2b7a5b"/>',
            f'<text x="{LEFT + length + 6:.1f}" y="{y + 14}">{ratio:.1f}×'
            "</text>",
        ]
    x = f"{LEFT + scale:.1f}"
    parts += [
        f'<line x1="{x}" x2="{x}" y1="{TOP - 4}" y2="{bottom}" stroke="#222" '
        'stroke-dasharray="3"/>',
        f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">MLIR</text>',
        "</svg>\n",
    ]
    return "\n".join(parts)
