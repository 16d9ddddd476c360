"""A grid as SVG, for notebooks. It takes the colour of the text round it."""
import html
import math
from collections.abc import Sequence

CELL = 32


def draw(digits: str, givens: str, box: Sequence[int] | None, remark: str) -> str:
    size = math.isqrt(len(digits))
    side = size * CELL
    box_height, box_width = box or (size, size)
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{side + 4}" height="{side + 4}" '
             f'viewBox="-2 -2 {side + 4} {side + 4}" role="img" font-family="sans-serif" '
             f'font-size="20" text-anchor="middle"><title>{html.escape(digits)}</title>']
    for line in range(size + 1):
        for path, period in ((f"M0 {line * CELL}H{side}", box_height),
                             (f"M{line * CELL} 0V{side}", box_width)):
            parts.append(f'<path d="{path}" stroke="currentColor" stroke-linecap="square" '
                         f'stroke-width="{0.5 if line % period else 2}"/>')
    for cell, (digit, given) in enumerate(zip(digits, givens)):
        style = 'fill="currentColor" font-weight="bold"' if digit == given else 'fill="#3b82d6"'
        row, column = divmod(cell, size)
        if digit != ".":
            parts.append(f'<text x="{column * CELL + 16}" y="{row * CELL + 23}" {style}>'
                         f'{html.escape(digit)}</text>')
    parts.append(f'</svg><div style="white-space: pre-wrap">{html.escape(remark)}</div>')
    return "".join(parts)
