"""Joins ES modules into one scope, and refuses code that joining would change.

It understands the subset that this project writes: `import { a, b } from "./x.js"`, and `export`
before a declaration. No two modules of one entry may declare the same top-level name.
"""

import re
from pathlib import Path

from tree_sitter import Node

from .syntax import FUNCTIONS, declared, parse, text, variables, walk

_IMPORT = re.compile(r'import\s*(?:\{([\w$\s,]*)\}\s*from\s*)?"(\.\.?/[^"]+)";?')


class BuildError(Exception):
    pass


class _Module:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.imports: list[tuple[Path, list[str]]] = []
        self.exports: list[str] = []
        program = parse(path.read_text(encoding="utf-8"))
        for node in walk(program):
            if _cannot_join(node):
                raise self._refusal(node)
        self.names = [name for statement in program.children for name in declared(statement)]
        self.body = "\n".join(map(self._take, program.children))
        used = {text(name) for name in variables(program)[1]}
        self.globals = used.difference(self.names, *(names for _, names in self.imports))

    def _take(self, statement: Node) -> str:
        """Note what a statement imports or exports, and give the code that remains."""
        if statement.type == "import_statement":
            found = _IMPORT.fullmatch(text(statement))
            if not found or re.search(r"\sas\s", found[1] or ""):
                raise self._refusal(statement)
            target = (self.path.parent / found[2]).resolve()
            self.imports.append((target, re.findall(r"[\w$]+", found[1] or "")))
            return ""
        if statement.type == "export_statement":
            declaration = statement.child_by_field_name("declaration")
            if not declaration or statement.children[1].type == "default":
                raise self._refusal(statement)
            self.exports += declared(declaration)
            statement = declaration
        # A last statement with no semicolon must not merge with the next module's first.
        ended = statement.type in {"comment", *FUNCTIONS} or text(statement).endswith(";")
        return text(statement) if ended else f"{text(statement)}\n;"

    def _refusal(self, node: Node) -> BuildError:
        code = text(node if node.text else node.parent).partition("\n")[0]
        return BuildError(f"{self.path}, line {node.start_point[0] + 1}: can't join `{code}`")


def join_modules(entry: Path) -> str:
    """The entry and all it imports. The result exports what the entry does."""
    modules: dict[Path, _Module] = {}
    _collect(entry := entry.resolve(), modules, ())
    owners: dict[str, Path] = {}
    for path, module in modules.items():
        for name in module.names:
            if owners.setdefault(name, path) != path:
                raise BuildError(f"`{name}` is declared in both {owners[name]} and {path}")
    for path, module in modules.items():
        for name in sorted(module.globals & owners.keys()):
            raise BuildError(f"{path} uses `{name}` without importing it from {owners[name]}")
    code = "\n".join(module.body for module in modules.values())
    if exports := ", ".join(modules[entry].exports):
        return f"export const {{ {exports} }} = (() => {{\n{code}\nreturn {{ {exports} }};\n}})();"
    return f'(() => {{\n"use strict";\n{code}\n}})();'


def _collect(path: Path, modules: dict[Path, _Module], importers: tuple[Path, ...]) -> None:
    if path in importers:
        raise BuildError(f"{path} imports itself, through {importers[-1]}")
    if path in modules:
        return
    module = _Module(path)
    for target, names in module.imports:
        if not target.is_file():
            raise BuildError(f"{path} imports {target}, which doesn't exist")
        _collect(target, modules, (*importers, path))
        for name in sorted({*names} - {*modules[target].exports}):
            raise BuildError(f"{path} imports `{name}`, which {target} doesn't export")
    modules[path] = module


def _cannot_join(node: Node) -> bool:
    """A syntax error, `var`, what depends on the file's address, or `await` at the top level."""
    if node.type == "await":
        outer = node.parent
        while outer and outer.type not in FUNCTIONS:
            outer = outer.parent
        return not outer
    if node.type in {"call_expression", "meta_property"}:
        return bool(re.match(r"""import(?:\.meta|\(\s*["'`]\.)""", text(node)))
    return node.is_error or node.is_missing or node.type == "var"
