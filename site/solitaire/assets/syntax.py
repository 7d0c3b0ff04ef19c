"""Reads a script: its tree, and which declaration each name in it refers to."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())
SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_DECLARATIONS = {"class_declaration", "function_declaration", "generator_function_declaration"}
_EXPRESSIONS = {"arrow_function", "class", "function_expression", "generator_function"}
FUNCTIONS = _DECLARATIONS | _EXPRESSIONS | {"method_definition"}
_BLOCKS = {"catch_clause", "for_in_statement", "for_statement", "statement_block", "switch_body"}


@dataclass(eq=False)
class Variable:
    depth: int  # how many other variables are in scope where it is declared
    uses: list[Node] = field(default_factory=list)  # its declaration among them


def parse(code: str) -> Node:
    return Parser(_JAVASCRIPT).parse(code.encode()).root_node


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def walk(node: Node) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.children)


def variables(program: Node) -> tuple[list[Variable], list[Node]]:
    """The variables declared below the top level, and every use of any other name."""
    found: list[Variable] = []
    others: list[Node] = []

    def visit(node: Node, scope: dict[str, Variable], depth: int) -> None:
        kind = node.type
        if kind == "identifier" or kind in SHORTHANDS:
            (scope[name].uses if (name := text(node)) in scope else others).append(node)
        elif kind in FUNCTIONS or kind in _BLOCKS:
            own = {name: Variable(depth + index) for index, name in enumerate(_scope_names(node))}
            found.extend(own.values())
            inner = scope | own
            # In `function f(f) {}` and `{ [key](key) {} }`, the first name is of the outer scope.
            outer = None if kind in _EXPRESSIONS else node.child_by_field_name("name")
            for child in node.named_children:
                visit(child, scope if child == outer else inner, depth + len(own))
        else:
            for child in node.named_children:
                visit(child, scope, depth)

    visit(program, {}, 0)
    return found, others


def declared(statement: Node) -> list[str]:
    """The names that a statement gives to its block. `var` is not understood."""
    if statement.type in _DECLARATIONS:
        return [text(statement.child_by_field_name("name"))]
    if statement.type == "lexical_declaration":
        return [n for part in statement.children for n in _bound(part.child_by_field_name("name"))]
    if statement.type in {"export_statement", "switch_case", "switch_default"}:
        return [name for part in statement.children for name in declared(part)]
    return []


def _scope_names(node: Node) -> list[str]:
    if node.type in _BLOCKS:
        fields = ["left"] if node.child_by_field_name("kind") else ["parameter"]
    else:
        fields = ["parameter", "parameters", *(["name"] if node.type in _EXPRESSIONS else [])]
    names = [name for part in fields for name in _bound(node.child_by_field_name(part))]
    return list(dict.fromkeys(names + [name for part in node.children for name in declared(part)]))


def _bound(pattern: Node | None) -> list[str]:
    if not pattern:
        return []
    if pattern.type == "identifier" or pattern.type in SHORTHANDS:
        return [text(pattern)]
    target = pattern.child_by_field_name("left") or pattern.child_by_field_name("value")
    return [name for part in ([target] if target else pattern.children) for name in _bound(part)]
