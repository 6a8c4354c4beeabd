"""The empty board as SVG: the chat picture's timber and measures, with edges that stay sharp."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path
from string import Template

from rendering import geometry as at
from rendering import palette
from rendering.wood import plank

_TEMPLATE = Path(__file__).with_name("woodwork.svg")
_RIGHT_POST = at.WIDTH - at.RIGHT_FIELD.right


def empty_board() -> bytes:
    field, points = at.LEFT_FIELD, (2 * at.POINT_WIDTH, at.POINT_LENGTH)
    timber = (
        _timber("veneer", field.size, palette.FIELD, seed=11),
        _timber("frame", (_RIGHT_POST, at.WIDTH), palette.FRAME, seed=5, rings=1.5),
        _timber("stock0", points, palette.PALE_POINT, seed=3, rings=2),
        _timber("stock1", points, palette.DARK_POINT, seed=3, rings=2),
    )
    posts = 0, at.BAR_BOX.left, at.RIGHT_FIELD.right
    trays = [at.tray(near) for near in (False, True)]
    svg = Template(_TEMPLATE.read_text(encoding="utf-8")).substitute(
        width=at.WIDTH,
        height=at.HEIGHT,
        inlay=at.INLAY,
        bar=at.BAR_X,
        timber="".join(timber),
        triangle=f"M{1 - at.POINT_WIDTH / 2} 0H{at.POINT_WIDTH / 2 - 1}L0 {at.POINT_LENGTH}z",
        posts="".join(f'<use href="#frame" x="{x}"/>' for x in posts),
        upper_rail=at.RAIL,
        lower_rail=at.HEIGHT - at.RAIL,
        field_x=field.left,
        field_y=field.top,
        mirror=2 * at.BAR_X,
        points="".join(map(_point, range(1, 25))),
        felt="#{:02x}{:02x}{:02x}".format(*palette.FELT),
        trays="".join(f"<rect {_box(tray)}/>" for tray in trays),
        wells="".join(map(_well, [at.LEFT_FIELD, at.RIGHT_FIELD, *trays])),
        hinges="".join(
            '<use href="#hinge" x="{}" y="{}"/>'.format(*at.hinge_spot(near))
            for near in (False, True)
        ),
    )
    return svg.encode()


def _timber(
    name: str, size: tuple[int, int], kind: palette.Timber, seed: int, rings: float = 1
) -> str:
    picture = BytesIO()
    plank(size, kind, seed, rings).save(picture, "WEBP", quality=80)
    address = f"data:image/webp;base64,{b64encode(picture.getvalue()).decode()}"
    return f'<image id="{name}" width="{size[0]}" height="{size[1]}" href="{address}"/>'


def _point(point: int) -> str:
    x, lower = at.column(point, near=True)
    cut = at.POINT_WIDTH // 2 + point * 23 % at.POINT_WIDTH
    return (
        f'<g transform="matrix(1 0 0 {-1 if lower else 1} {x} {at.inward(at.RAIL, lower)})">'
        f'<g clip-path="url(#cut)"><use href="#stock{point % 2}" x="{-cut}"/></g>'
        '<use href="#stringing"/></g>'
    )


def _well(box: at.Box) -> str:
    """An inner viewport clips the shade that the frame casts to the area that lies below it."""
    width, height = box.size
    shade = "".join(
        f'<rect class="{kind}" width="{width}" height="{height}"/>' for kind in ("dusk", "shade")
    )
    return f'<rect class="rim" {_box(box)}/><svg {_box(box)}>{shade}</svg>'


def _box(box: at.Box) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(box.left, box.top, *box.size)
