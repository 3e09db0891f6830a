"""The CPU for each move as a bar chart in SVG."""

from .report import Findings

_COLOURS = {"floor": "#9aa0a6", "Colyseus": "#4c8dd6", "Demonrace": "#e8643c"}
_REDIS_COLOUR = "#f5bfae"
_WIDTH, _LEFT, _LONGEST, _ROW = 720, 100, 460, 18


def chart(findings: Findings) -> str:
    most = max(c.server_us + c.redis_us for costs in findings.compared.values() for c in costs.values())
    shapes, y = (
        ['<text x="12" y="24" font-size="15">Server CPU for each move, in µs. Less is better.</text>'],
        30,
    )
    for load, costs in findings.compared.items():
        y += _ROW + 6
        shapes.append(f'<text x="12" y="{y}" font-weight="bold">{load}</text>')
        for server, cost in costs.items():
            y += _ROW
            own, whole = (
                round(_LONGEST * us / most) for us in (cost.server_us, cost.server_us + cost.redis_us)
            )
            label = f"{cost.server_us:.0f}" + (f" + {cost.redis_us:.0f} in Redis" if cost.redis_us else "")
            shapes += [
                f'<text x="{_LEFT - 8}" y="{y}" text-anchor="end">{server}</text>',
                f'<rect x="{_LEFT}" y="{y - 12}" width="{whole}" height="14" fill="{_REDIS_COLOUR}"/>',
                f'<rect x="{_LEFT}" y="{y - 12}" width="{own}" height="14" fill="{_COLOURS[server]}"/>',
                f'<text x="{_LEFT + whole + 6}" y="{y}">{label}</text>',
            ]
    size = f'width="{_WIDTH}" height="{y + _ROW}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *shapes, "</svg>\n"])
