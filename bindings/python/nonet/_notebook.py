"""A grid as SVG, for notebooks. It takes the colour of the text round it."""
import html

CELL = 32


def draw(digits: str, givens: str, remark: str) -> str:
    side = 9 * CELL
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{side + 4}" height="{side + 4}" '
             f'viewBox="-2 -2 {side + 4} {side + 4}" role="img" font-family="sans-serif" '
             f'font-size="20" text-anchor="middle"><title>{html.escape(digits)}</title>']
    for line in range(10):
        parts.append(f'<path d="M0 {line * CELL}H{side}M{line * CELL} 0V{side}" '
                     f'stroke="currentColor" stroke-linecap="square" '
                     f'stroke-width="{0.5 if line % 3 else 2}"/>')
    for cell, (digit, given) in enumerate(zip(digits, givens)):
        style = 'fill="currentColor" font-weight="bold"' if digit == given else 'fill="#3b82d6"'
        if digit != ".":
            parts.append(f'<text x="{cell % 9 * CELL + 16}" y="{cell // 9 * CELL + 23}" {style}>'
                         f'{html.escape(digit)}</text>')
    parts.append(f'</svg><div style="white-space: pre-wrap">{html.escape(remark)}</div>')
    return "".join(parts)
