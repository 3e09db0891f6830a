"""The CPU for each move as a bar chart in SVG."""

from .report import Findings

_COLOURS = {"floor": "#9aa0a6", "Colyseus": "#4c8dd6", "Demonrace": "#e8643c"}
_WIDTH, _LEFT, _LONGEST, _ROW = 720, 100, 540, 18


def chart(findings: Findings) -> str:
    most = max(cost.server_us for costs in findings.compared.values() for cost in costs.values())
    shapes, y = (
        ['<text x="12" y="24" font-size="15">Server CPU for each move, in µs. Less is better.</text>'],
        30,
    )
    for load, costs in findings.compared.items():
        y += _ROW + 6
        shapes.append(f'<text x="12" y="{y}" font-weight="bold">{load}</text>')
        for server, cost in costs.items():
            y += _ROW
            length = round(_LONGEST * cost.server_us / most)
            shapes += [
                f'<text x="{_LEFT - 8}" y="{y}" text-anchor="end">{server}</text>',
                f'<rect x="{_LEFT}" y="{y - 12}" width="{length}" height="14" fill="{_COLOURS[server]}"/>',
                f'<text x="{_LEFT + length + 6}" y="{y}">{cost.server_us:.0f}</text>',
            ]
    size = f'width="{_WIDTH}" height="{y + _ROW}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])
