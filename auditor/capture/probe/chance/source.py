"""What the user's source does with a value, followed by the names that it is given.

This only picks suspects. Whether one matters is found by running the training.
"""

from __future__ import annotations

import ast
import functools
import re
from typing import Iterator

SEED, BRANCH, RETURNED, WHOLE = "seed", "branch", "returned", "whole"
_SEEDING = re.compile(
    r"(?i)seed|random_?state|default_rng|^(?:random|prngkey|key|rngs|pcg64\w*|mt19937|philox|sfc64)$"
)
_MAKES_WHOLE = r"int|round|(?:micro)?second|time_ns|getpid"
_ORDERLESS = ("sorted", "natsorted", "sort", "len", "set", "frozenset", "any", "all", "max", "min")
_ORDERED = ("list", "tuple", "enumerate", "zip", "iter", "join", "array", "map", "fromkeys")


class PythonSource:
    def __init__(self, text: bytes) -> None:
        self._nodes = list(ast.walk(ast.parse(text)))
        self._parents = {
            child: node for node in self._nodes for child in ast.iter_child_nodes(node)
        }
        self._uses: dict[str, list[ast.AST]] = {}
        for node in self._nodes:
            if isinstance(getattr(node, "ctx", None), ast.Load) and (name := _name(node)):
                self._uses.setdefault(name, []).append(node)

    def calls(self, line: int = 0) -> list[ast.Call]:
        """Those whose own name or opening stands on a line, or all."""
        found = (node for node in self._nodes if isinstance(node, ast.Call))
        return [n for n in found if not line or n.lineno <= line <= (n.func.end_lineno or 0)]

    def fates(self, starts: list[ast.Call]) -> set[str]:
        """Whether their results may become a seed or a whole number, branch, or be returned."""
        fates: set[str] = set()
        waiting: list[ast.AST] = list(starts)
        followed = set()
        if any(map(self._is_made_whole, starts)):
            fates.add(WHOLE)
        while waiting:
            for name in self._names_given(waiting.pop(), fates):
                if re.search("(?i)seed|random_state", name):
                    fates.add(SEED)
                if name not in followed:
                    followed.add(name)
                    waiting += self._uses.get(name, [])
        return fates

    def _is_made_whole(self, node: ast.AST | None) -> bool:
        while node and not isinstance(node, ast.stmt):
            if re.fullmatch(_MAKES_WHOLE, _name(getattr(node, "func", node))):
                return True
            node = self._parents.get(node)
        return False

    def _names_given(self, node: ast.AST, fates: set[str]) -> Iterator[str]:
        parent = self._parents.get(node)
        while parent:
            if isinstance(parent, ast.Call) and node is not parent.func:
                callee = _name(parent.func)
                options = [
                    str(each.value) for each in parent.args if isinstance(each, ast.Constant)
                ]
                is_option = callee in ("add_argument", "get", "getenv") and "seed" in str(options)
                if _SEEDING.search(callee) or is_option:
                    fates.add(SEED)
                    return
                yield from self._parameters(parent, node)
            elif isinstance(parent, ast.keyword) and re.search(
                "seed|random_state", parent.arg or ""
            ):
                fates.add(SEED)
            elif isinstance(parent, ast.Dict) and node in parent.values:
                key = parent.keys[parent.values.index(node)]
                yield str(getattr(key, "value", ""))
                return
            elif isinstance(parent, ast.Compare):
                fates.add(BRANCH)
                return
            elif isinstance(parent, ast.arguments) and node in parent.defaults:
                yield parent.args[parent.defaults.index(node) - len(parent.defaults)].arg
                return
            elif isinstance(parent, (ast.Return, ast.Lambda)):
                fates.add(RETURNED)
            elif isinstance(parent, (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.NamedExpr)):
                for target in getattr(parent, "targets", None) or [parent.target]:  # type: ignore[union-attr]
                    yield from map(_name, getattr(target, "elts", [target]))
            if isinstance(parent, ast.stmt):
                return
            node, parent = parent, self._parents.get(parent)

    def _parameters(self, call: ast.Call, argument: ast.AST) -> Iterator[str]:
        """The name that a function of this file has for an argument."""
        for node in self._nodes if argument in call.args else ():
            if isinstance(node, ast.FunctionDef) and node.name == _name(call.func):
                names = [each.arg for each in node.args.args if each.arg not in ("self", "cls")]
                yield from names[call.args.index(argument) :][:1]  # type: ignore[arg-type]

    def ignores_order(self, line: int) -> bool:
        """Whether a line sorts or only counts what it lists, at once or by its name."""
        for call in self.calls(line):
            node: ast.AST | None = call
            while node and not isinstance(node, ast.stmt):
                if isinstance(node, ast.Call) and _name(node.func) in _ORDERLESS:
                    return True
                node = self._parents.get(node)
            for target in getattr(node, "targets", ()):
                users = (self._parents[use] for use in self._uses.get(_name(target), ()))
                if any(_name(getattr(user, "func", user)) in ("sort", "sorted") for user in users):
                    return True
        return False

    def hash_orders(self) -> list[int]:
        """The lines that put a set in order, or take a hash."""
        sets = [node for node in self._nodes if _is_set(node)]
        for node in list(sets):
            for target in getattr(self._parents[node], "targets", ()):
                sets += self._uses.get(_name(target), []) if isinstance(target, ast.Name) else []
        hashes = [call for call in self.calls() if getattr(call.func, "id", "") == "hash"]
        lines = {node.lineno for node in (*filter(self._is_put_in_order, sets), *hashes)}  # type: ignore[attr-defined]
        return sorted(line for line in lines if not self._sorts(line))

    def _is_put_in_order(self, node: ast.AST) -> bool:
        parent = self._parents[node]
        if isinstance(parent, ast.BinOp):
            return self._is_put_in_order(parent)
        if isinstance(parent, ast.Call):
            return _name(parent.func) in _ORDERED
        return getattr(parent, "iter", None) is node or isinstance(parent, ast.Starred)

    def _sorts(self, line: int) -> bool:
        return any(_name(call.func) == "sorted" for call in self.calls(line))


def _is_set(node: ast.AST) -> bool:
    is_made = isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("set", "frozenset")
    return is_made or isinstance(node, (ast.Set, ast.SetComp))


def _name(node: ast.AST) -> str:
    """`args.seed` and `config["seed"]` are both called `seed`."""
    if isinstance(node, ast.Subscript):
        key = (
            node.slice
            if isinstance(node.slice, ast.Constant)
            else getattr(node.slice, "value", None)
        )
        text = getattr(key, "value", None)
        return text if isinstance(text, str) else _name(node.value)
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


def name_of(call: ast.Call) -> str:
    return _name(call.func)


@functools.lru_cache(maxsize=None)
def source_of(path: str) -> PythonSource:
    try:
        with open(path, "rb") as file:
            return PythonSource(file.read())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return PythonSource(b"")
