"""Keeps the modules that `released.moves` lists importable by their old paths."""

import inspect
import pkgutil
import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any

from released.moves import MOVES, Move


class _OldModule(ModuleType):
    def __getattr__(self, name: str) -> Any:
        move = MOVES[self.__name__]
        if name == "__all__":
            names = *dir(import_module(move.module)), *move.names
            return [name for name in names if name[0] != "_" and hasattr(self, name)]
        now = move.names.get(name, name)
        value = pkgutil.resolve_name(now if ":" in now else f"{move.module}:{now}")
        if (adapted := _as_released(value, move)) is not value:
            setattr(self, name, adapted)
        return adapted


class _Importer(MetaPathFinder, Loader):
    def find_spec(self, fullname: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in MOVES else None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        move = MOVES[module.__name__]
        if not move.names and not move.parameters:
            sys.modules[module.__name__] = import_module(move.module)


def _as_released(value: Any, move: Move) -> Any:
    """A function or a class that takes the old keywords: itself, if none was renamed."""
    if inspect.isfunction(value):
        return _with_old_keywords(value, move)
    if not inspect.isclass(value):
        return value
    members: dict[str, object] = {
        name: adapted
        for name, method in vars(value).items()
        if inspect.isfunction(method) and (adapted := _with_old_keywords(method, move)) != method
    }
    if not members:
        return value
    aliases = {
        old: getattr(value, now, property(attrgetter(now)))
        for old, now in move.names.items()
        if old.islower()
    }
    return type(value.__name__, (value,), aliases | members)


def _with_old_keywords(function: Callable[..., Any], move: Move) -> Callable[..., Any]:
    signature = inspect.signature(function)
    old_names = {now: old for old, now in move.parameters.items() if now in signature.parameters}
    if not old_names:
        return function

    @wraps(function)
    def call(*args: object, **kwargs: object) -> Any:
        return function(*args, **{move.parameters.get(k, k): v for k, v in kwargs.items()})

    listed = [p.replace(name=old_names.get(name, name)) for name, p in signature.parameters.items()]
    vars(call)["__signature__"] = signature.replace(parameters=listed)
    return call


sys.meta_path.append(_Importer())
