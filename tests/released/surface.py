"""Lists the public names of the code in the current folder, each with its parameters.

To freeze a release, run this in a checkout of it, and keep the output as `COMMIT.txt` here.
"""

import ast
import importlib
import inspect
from pathlib import Path

PACKAGES = "takhteh bot web widget sandbox service storage rendering texts engine"


def names_in(body):
    for node in body:
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield node.name, node
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                for name in getattr(target, "elts", [target]):
                    yield getattr(name, "id", "_"), node


def parameters(value):
    """Such as `(chat,topic=,*,forum=)`, or nothing for what is not called."""
    if not inspect.isfunction(value) and not inspect.ismethod(value) and not inspect.isclass(value):
        return ""
    try:
        signature = inspect.signature(value)
    except ValueError:
        return ""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("Ellipsis", "").replace(" ", "")


def surface():
    for path in sorted(p for package in PACKAGES.split() for p in Path(package).rglob("*.py")):
        if path.stem == "__main__":
            continue
        name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        module = importlib.import_module(name)
        found = dict.fromkeys(getattr(module, "__all__", ()))
        found |= names_in(ast.parse(path.read_text()).body)
        for public, node in found.items():
            if public.startswith("_"):
                continue
            value = getattr(module, public)
            yield f"{name}:{public}{parameters(value)}"
            for member, _ in names_in(node.body) if isinstance(node, ast.ClassDef) else ():
                if hasattr(value, member) and (member == "__call__" or member[0] != "_"):
                    yield f"{name}:{public}.{member}{parameters(getattr(value, member))}"


if __name__ == "__main__":
    print(*dict.fromkeys(surface()), sep="\n")
