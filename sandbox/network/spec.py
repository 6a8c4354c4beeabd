"""Checking calls against a machine-readable Bot API specification (`api.json`)."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec

from sandbox.network.bodies import Params

_SCALARS: dict[str, tuple[type, ...]] = {
    "String": (str,),
    "Integer": (int,),
    "Float": (int, float),
    "Boolean": (bool,),
}
_CONSTANT = re.compile(r"(?:must be|always) \"?([a-z][a-z0-9_]*)\"?$")
_UPLOADED = object()


@dataclass
class _Field:
    name: str
    types: list[str]
    required: bool
    description: str


@dataclass
class _Shape:
    fields: list[_Field] = field(default_factory=list)
    subtypes: list[str] = field(default_factory=list)


@dataclass
class Spec:
    methods: dict[str, _Shape]
    types: dict[str, _Shape]

    def check_call(self, method: str, params: Params, uploads: Collection[str]) -> list[str]:
        if method not in self.methods:
            return [f"{method}: unknown method"]
        written = msgspec.json.encode(params).decode() if uploads else ""
        direct = {name: _UPLOADED for name in uploads if f'"attach://{name}"' not in written}
        return self._check_fields(self.methods[method], params | direct, method)

    def check_value(self, kind: str, value: object, path: str) -> list[str]:
        if kind.startswith("Array of "):
            if isinstance(value, list):
                item_kind = kind.removeprefix("Array of ")
                return [
                    problem
                    for index, item in enumerate(value)
                    for problem in self.check_value(item_kind, item, f"{path}[{index}]")
                ]
        elif kind in _SCALARS:
            if type(value) in _SCALARS[kind]:
                return []
        elif kind == "InputFile":
            if value is _UPLOADED:
                return []
        elif isinstance(value, dict):
            shape = self.types[kind]
            if shape.subtypes:
                return self._check_any(shape.subtypes, value, path)
            return self._check_fields(shape, value, path)
        return [f"{path}: expected {kind}"]

    def _check_any(self, kinds: list[str], value: object, path: str) -> list[str]:
        """The problems with the kind that fits best, which is likely the one that was meant."""
        return min((self.check_value(kind, value, path) for kind in kinds), key=len)

    def _check_fields(self, shape: _Shape, values: Mapping[str, object], path: str) -> list[str]:
        known = {each.name for each in shape.fields}
        problems = [f"{path}.{name}: unknown field" for name in values if name not in known]
        for each in shape.fields:
            where = f"{path}.{each.name}"
            if each.name in values:
                problems += self._check_any(each.types, values[each.name], where)
                constant = each.name in ("type", "status") and _CONSTANT.search(each.description)
                if constant and values[each.name] != constant[1]:
                    problems.append(f"{where}: must be {constant[1]}")
            elif each.required:
                problems.append(f"{where}: missing")
        return problems


@cache
def load_spec(path: Path) -> Spec:
    """The specification, with the `additions.json` beside it, if any, laid over it."""
    spec = msgspec.json.decode(path.read_bytes(), type=Spec)
    if (sibling := path.with_name("additions.json")).exists():
        additions = msgspec.json.decode(sibling.read_bytes(), type=Spec)
        _overlay(spec.methods, additions.methods)
        _overlay(spec.types, additions.types)
    return spec


def _overlay(shapes: dict[str, _Shape], additions: dict[str, _Shape]) -> None:
    for name, added in additions.items():
        shape = shapes.setdefault(name, _Shape())
        shape.fields = list({each.name: each for each in shape.fields + added.fields}.values())
        shape.subtypes += added.subtypes
