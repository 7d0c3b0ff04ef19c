"""Makes scripts, styles and pictures small by leaving out and renaming, never with new syntax.

So old browsers can still read them. The minifiers on PyPI lack wheels for some systems, or
keep every name and write CSS that is too new.
"""

import re
from collections import Counter
from itertools import count, product

from tree_sitter import Node

from .syntax import SHORTHANDS, parse, text, variables, walk

# The commonest first, since those compress best.
_LETTERS = "etnraioslcdupmhfgvbykwxjqz"
_SHORT_KEYWORDS = {"as", "do", "if", "in", "of", "for", "let", "new", "try", "var"}
_STATEMENTS = {"break", "continue", "debugger", "do", "expression", "return", "throw"}
_NEEDS_SEMICOLON = {"lexical_declaration", *(f"{kind}_statement" for kind in _STATEMENTS)}
_BRACES_OPTIONAL = {"if_statement", "else_clause", "for_in_statement", "for_statement"}
_WOULD_FUSE = re.compile(r"[\w$][\w$]|\+\+|--|//|/\*|<!")
# Strings, and the custom property whose value is a space.
_CSS_KEPT = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|: ;"""


def shrink_script(code: str) -> str:
    program = _without_unused_functions(code)
    shrunk = _written(program, _short_names(program))
    return re.sub(r"(?i)</(?=script)", r"<\\/", shrunk)  # it may be written into a page


def shrink_styles(css: str) -> str:
    for pattern, replacement in [
        (r"(?:\s|/\*.*?\*/)+", " "),
        (r" (?=[{};,>)!/])|(?<=[{};,>(:/]) ", ""),
        (r";(?=})|(?<=[ :,(])0(?=\.\d)", ""),
    ]:
        css = _outside_strings(css, pattern, replacement)
    return css.strip()


def shrink_picture(svg: str) -> str:
    return re.sub(r">\s+<", "><", re.sub(r"<!--.*?-->", "", svg, flags=re.DOTALL)).strip()


def _outside_strings(css: str, pattern: str, replacement: str) -> str:
    return re.sub(f"({_CSS_KEPT})|{pattern}", lambda m: m[1] or replacement, css, flags=re.DOTALL)


def _without_unused_functions(code: str) -> Node:
    program = parse(code)
    lone = [variable.uses[0] for variable in variables(program)[0] if len(variable.uses) == 1]
    unused = [statement for name in lone if (statement := _function_named(name))]
    source = bytearray(code.encode())
    for statement in unused:
        start, end = statement.byte_range
        source[start:end] = b" " * (end - start)
    return _without_unused_functions(source.decode()) if unused else program


def _function_named(name: Node) -> Node | None:
    """The statement `function name…` or `const name = () => …`, if this name is in one."""
    parent = name.parent
    if parent and parent.type == "function_declaration":
        return parent
    if parent and parent.type == "variable_declarator" and (statement := parent.parent):
        alone = statement.named_children == [parent]
        in_block = statement.parent and statement.parent.type == "statement_block"
        if alone and in_block and parent.children[-1].type == "arrow_function":
            return statement
    return None


def _short_names(program: Node) -> dict[Node, str]:
    """Variables of equal depth are never in scope together, so they can share one short name."""
    found, others = variables(program)
    taken = _SHORT_KEYWORDS | {text(name) for name in others}
    spelled = ("".join(word) for size in count(1) for word in product(_LETTERS, repeat=size))
    depths = Counter(variable.depth for variable in found for _ in variable.uses).most_common()
    free = (name for name in spelled if name not in taken)
    names = {depth: next(free) for depth, _ in depths}
    renamed = {use: names[variable.depth] for variable in found for use in variable.uses}
    private = [node for node in walk(program) if node.type == "private_property_identifier"]
    fields = {name: f"#{next(free)}" for name in dict.fromkeys(map(text, private))}
    return renamed | {node: fields[text(node)] for node in private}


def _written(node: Node, names: dict[Node, str]) -> str:
    if node in names:
        return f"{text(node)}:{names[node]}" if node.type in SHORTHANDS else names[node]
    if node.type == "const":
        return "let"
    if node.type == "number":
        return re.sub(r"^0(?=\.\d)", "", text(node))
    if not node.children or node.type in {"regex", "string"}:
        return text(node)
    result = ""
    for part in _needed_parts(node):
        written = _written(part, names)
        if _goes_on_declaring(part):
            result, written = result[:-1], re.sub(r"^\w+ ?", ",", written)
        fuses = _WOULD_FUSE.match(result[-1:] + written[:1]) or written in {"in", "instanceof"}
        result += f" {written}" if fuses and node.type != "template_string" else written
        if part.type == "field_definition":
            result += ";"
    if node.type == "statement_block" and result.endswith(";}") and not _ends_empty(node):
        return f"{result[:-2]}}}"
    return f"{result};" if node.type in _NEEDS_SEMICOLON and not result.endswith(";") else result


def _goes_on_declaring(node: Node) -> bool:
    """Whether this is like `let b` after `const a`, so that a comma can join the two."""
    before = node.prev_named_sibling
    while before and before.type == "comment":
        before = before.prev_named_sibling
    return before is not None and before.type == node.type == "lexical_declaration"


def _needed_parts(node: Node) -> list[Node]:
    parts = [child for child in node.children if child.type != "comment"]
    kinds = [part.type for part in parts]
    if node.type == "class_body":
        return [part for part in parts if part.type != ";"]
    if kinds[-2:-1] == [","] and not parts[-1].is_named and parts[-3].is_named:
        del parts[-2], kinds[-2]
    around = node.parent.type if node.parent else ""
    if kinds == ["(", "identifier", ")"] and around == "arrow_function":
        return parts[1:2]
    if kinds == ["{", "expression_statement", "}"] and around in _BRACES_OPTIONAL:
        return parts[1:2]
    return parts


def _ends_empty(node: Node) -> bool:
    """Whether it ends like `while (step());`, where the semicolon is the body and must stay."""
    last = [child for child in node.named_children if child.type != "comment"][-1:]
    return node.type == "empty_statement" or any(map(_ends_empty, last))
