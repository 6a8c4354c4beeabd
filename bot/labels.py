"""Whether a row of buttons fits a phone that is 360 px wide. An app cuts off what does not."""

import re
from collections.abc import Sequence

from rendering.lettering import width_in_ems
from texts.direction import isolated

_ROW, _GAP, _PADDING, _TYPE = 316, 3, 8, 15
"""In px. The buttons of a row share it equally."""
_NAME = re.compile("\u2068([^\u2069]*)\u2069")


def fit(labels: Sequence[str]) -> bool:
    room = (_ROW + _GAP) / len(labels) - _GAP - _PADDING
    return max(map(width_in_ems, labels)) * _TYPE <= room


def shortened(label: str) -> str:
    """A label that has a row to itself, with the longest names in it cut as far as need be."""
    while not fit([label]) and len(name := max(_NAME.findall(label), key=len, default="")) > 3:
        label = label.replace(isolated(name), isolated(f"{name.removesuffix('…')[:-1]}…"), 1)
    return label
