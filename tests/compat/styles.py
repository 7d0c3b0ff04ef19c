"""Finds what a stylesheet asks of the oldest browsers that they can't do."""

import re
from functools import cache

import tinycss2

from tests.compat.floor import FLOOR, lacking, parts

UNITS = {
    r"cq(w|h|i|b|min|max)": "container_query_length_units",
    r"sv(w|h|i|b|min|max)": "viewport_percentage_units_small",
    r"lv(w|h|i|b|min|max)": "viewport_percentage_units_large",
    r"dv(w|h|i|b|min|max)": "viewport_percentage_units_dynamic",
}
FUNCTION_GROUPS = ["basic-shape", "color", "easing-function", "gradient", "image"]


def style_faults(css):
    """Pairs of a feature and the code that uses it with no fallback."""
    rules = _contents(css)
    tests = [rule for rule in rules if getattr(rule, "lower_at_keyword", "") == "supports"]
    made_up_for = {
        (feature, name)
        for rule in filter(_is_negated, tests)
        for feature in _condition(rule.prelude)
        for name in re.findall(r"[{;]\s*([\w-]+):", tinycss2.serialize(rule.content))
    }
    faults = _block(rules, set(FLOOR))
    return [(f, code) for f, code in faults if (f, code.partition(":")[0]) not in made_up_for]


def selector_features(tokens):
    flat = list(_flat(tokens))
    for before, token in zip([None, *flat], flat, strict=False):
        if before == ":" and token.type in {"ident", "function"}:
            yield f"css.selectors.{_name(token)}"
        if token.type == "function" and "of" in map(_name, token.arguments):
            yield f"css.selectors.{_name(token)}.of_syntax"


def _block(nodes, browsers, in_rule=False):
    declarations = [node for node in nodes if node.type == "declaration"]
    for node in nodes:
        assert node.type != "error", node.message
        if node.type == "declaration":
            yield from _declaration_faults(node, declarations, browsers)
            continue
        features, readers = ["css.selectors.nesting"] if in_rule else [], browsers
        if node.type == "qualified-rule":
            features += selector_features(node.prelude)
        elif node.lower_at_keyword != "supports":
            features += [f"css.at-rules.{node.lower_at_keyword}", *_media_features(node)]
        elif not _is_negated(node):
            readers = browsers.difference(*map(lacking, _condition(node.prelude)))
        code = tinycss2.serialize(node.prelude)
        yield from ((feature, code) for feature in features if lacking(feature) & browsers)
        yield from _block(_contents(node.content or []), readers, node.type == "qualified-rule")


def _declaration_faults(declaration, siblings, browsers):
    """A browser skips what it can't read, and so takes a twin that is prefixed or plainer."""
    prefix, name = _property(declaration)
    twins = [other for other in siblings if _property(other)[1] == name]
    stranded = browsers.intersection(*(set().union(*_gaps(twin).values()) for twin in twins))
    # Such a value is judged only after it has won, when it is too late for a twin.
    late = name.startswith("--") or "var" in map(_name, _flat(declaration.value))
    for feature, without in _gaps(declaration).items():
        if not prefix and without & (browsers if late and ".types." in feature else stranded):
            yield feature, declaration.serialize()


@cache
def _gaps(declaration):
    prefix, name = _property(declaration)
    unknown = lacking(f"css.properties.{name}", prefix)
    values = [] if prefix else _value_features(name, declaration.value)
    return {f"css.properties.{name}": unknown} | {f: lacking(f) - unknown for f in values}


def _value_features(name, tokens):
    if name == "content" and "/" in tokens:
        yield "css.properties.content.alt_text"
    for token in _flat(tokens):
        if token.type == "dimension":
            unit = token.lower_unit
            group = next((UNITS[units] for units in UNITS if re.fullmatch(units, unit)), unit)
            yield f"css.types.length.{group}"
        elif token.type == "function":
            groups = [f"css.types.{group}" for group in FUNCTION_GROUPS]
            home = next((group for group in groups if _name(token) in parts(group)), "css.types")
            yield f"{home}.{_name(token)}"
            if "from" in map(_name, token.arguments):
                yield f"{home}.{_name(token)}.relative_syntax"
        elif token.type == "ident":
            yield f"css.types.global_keywords.{_name(token)}"
            yield f"css.properties.{name}.{_name(token)}"


def _media_features(rule):
    for token in _flat(rule.prelude) if rule.lower_at_keyword == "media" else []:
        if token in ("<", ">", "="):
            yield "css.at-rules.media.range_syntax"
        elif token.type == "ident":
            yield f"css.at-rules.media.{'or_syntax' if _name(token) == 'or' else _name(token)}"


def _condition(tokens):
    """The features that an `@supports` tests for."""
    for token in _flat(tokens):
        if token.type == "function" and _name(token) == "selector":
            yield from selector_features(token.arguments)
        elif token.type == "() block":
            test = tinycss2.parse_one_declaration(token.content)
            yield from _gaps(test) if test.type == "declaration" else []


def _is_negated(rule):
    return "not" in map(_name, rule.prelude)


def _property(declaration):
    return re.fullmatch(r"(-[a-z]+-)?(.+)", declaration.lower_name).groups()


def _contents(source):
    return tinycss2.parse_blocks_contents(source, skip_comments=True, skip_whitespace=True)


def _flat(tokens):
    for token in tokens:
        yield token
        yield from _flat(getattr(token, "arguments", None) or getattr(token, "content", []))


def _name(token):
    return getattr(token, "lower_name", None) or getattr(token, "lower_value", None)
