"""Finds what a script asks of the oldest browsers that they can't do.

Built scripts have no types, so a member is known by its name alone.
"""

import re
from collections import defaultdict
from functools import cache

import tinycss2

from solitaire.assets.syntax import parse, text, variables, walk
from tests.compat.floor import entry, lacking, parts
from tests.compat.styles import selector_features

# The kinds of object that a page's script is taken to hold, besides globals.
HELD = re.compile(
    r"javascript\.builtins\.(Array|ArrayBuffer|Map|Promise|RegExp|Set|String|Uint8Array)"
    r"|api\.(AbortSignal|Animation|Blob|Document|DOMTokenList|Element|EventTarget|FormData"
    r"|Headers|HTML(Anchor|Button|Details|Dialog|Form|Image|Input|Select|)Element|MediaQueryList"
    r"|(Keyboard|Mouse|Pointer|Submit|Touch|)Event|Node|Request|Response|URL|URLSearchParams)"
)
SYNTAX = {
    "class_static_block": "javascript.classes.static.initialization_blocks",
    "using_declaration": "javascript.statements.using",
}
PATTERNS = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?[-ims]+:": "javascript.regular_expressions.modifier",
    r"/[a-z]*d[a-z]*$": "javascript.builtins.RegExp.hasIndices",
    r"/[a-z]*v[a-z]*$": "javascript.builtins.RegExp.unicodeSets",
}
TAKE_SELECTORS = {"closest", "matches", "querySelector", "querySelectorAll"}


def script_faults(code):
    """Pairs of a feature and the code that uses it. `a.b?.()` does without, so it is no fault."""
    program = parse(code)
    assert not program.has_error
    free = set(variables(program)[1])
    names = [node for node in walk(program) if "property_identifier" in node.type]
    own = {text(name) for name in names if _is_definition(name)}
    return [
        (feature, text(node.parent)[:100])
        for node in walk(program)
        for feature in _features(node, free, own)
        if lacking(feature)
    ]


def _features(node, free, own):
    name = text(node) if node.child_count == 0 else ""
    if node.type in SYNTAX:
        yield SYNTAX[node.type]
    elif node.type == "regex":
        yield from (PATTERNS[pattern] for pattern in PATTERNS if re.search(pattern, text(node)))
    elif node.type == "private_property_identifier" and node.parent.type == "binary_expression":
        yield "javascript.classes.private_class_fields_in"
    elif node in free and text(node.prev_sibling) != "typeof":
        yield from _global(name)
    elif node.type == "member_expression" and text(node.next_sibling) != "?.":
        yield from _member(node, free, own)
    elif node.type == "arguments" and node.named_child_count:
        yield from _argument(text(node.prev_named_sibling).rpartition(".")[2], node.named_child(0))
    elif "property_identifier" in node.type and _is_key(node) and re.match("aria[A-Z]", name):
        yield from _held(name)  # as in `Object.assign(element, { ariaLabel })`


def _global(name):
    known = [f"{home}.{name}" for home in ("javascript.builtins", "api", "api.Window")]
    return [feature for feature in known if entry(feature)][:1]


def _member(node, free, own):
    owner, name = node.named_children[0], text(node.named_children[-1])
    if owner in free or re.fullmatch(r"navigator\.\w+", text(owner)):
        holder = text(owner).removeprefix("navigator.")
        kind = holder[0].upper() + holder[1:]
        if holder in {"globalThis", "self", "window"}:
            return _global(name)
        known = [f"javascript.builtins.{holder}.{name}", f"api.{holder}.{name}_static"]
        if known := [*filter(entry, [*known, f"api.{kind}.{name}"])]:
            return known
    if text(owner).endswith(".style"):
        return ["css.properties." + re.sub("(?=[A-Z])", "-", name).lower()]
    is_set_on_another = text(node.next_sibling) == "=" and owner.type != "this"
    return _held(name) if name not in own or is_set_on_another else []


def _argument(function, first):
    value = text(first)[1:-1] if first.type in {"string", "template_string"} else ""
    if function == "addEventListener":
        return _held(f"{value}_event")
    is_selector = function in TAKE_SELECTORS
    return selector_features(tinycss2.parse_component_value_list(value)) if is_selector else []


def _held(name):
    """The likeliest feature of that name, unless the floor has one so named."""
    features = _members()[name]
    return features[:1] if features and frozenset.intersection(*map(lacking, features)) else []


@cache
def _members():
    kinds = [f"{home}.{kind}" for home in ("javascript.builtins", "api") for kind in parts(home)]
    found = defaultdict(list)
    for kind in sorted(filter(HELD.fullmatch, kinds), key=lambda kind: "Element" not in kind):
        for name in parts(kind):
            found[name].append(f"{kind}.{name}")
    return found


def _is_key(name):
    return name.parent.type == "object" or name == name.parent.child_by_field_name("key")


def _is_definition(name):
    if name.parent.type == "member_expression":
        return name.parent.children[0].type == "this" and text(name.parent.next_sibling) == "="
    return name.parent.type in {"field_definition", "method_definition", "object", "pair"}
