"""What the build sends to browsers must work in Chrome 90, Safari 15.4 and Firefox 110."""

from pathlib import Path

import pytest
from django.conf import settings

from solitaire.assets.build import ensure_built
from tests.compat.floor import lacking
from tests.compat.scripts import script_faults
from tests.compat.styles import style_faults

FINDERS = {".css": style_faults, ".js": script_faults}
# Features that the floor lacks, with all their parts, and why the site works without each.
DISPENSABLE = {
    "api.Element.touchend_event": "a Mac has no touch screen",
    "api.Element.touchmove_event": "a Mac has no touch screen",
    "api.Element.touchstart_event": "a Mac has no touch screen",
    "api.Navigator.share": "the error is caught, and the result goes to the clipboard",
    "api.TouchEvent": "a Mac has no touch screen",
    "css.at-rules.media.forced-colors": "Safari has no mode that forces colours",
    "css.at-rules.page": "printed margins are the browser's own",
    "css.properties.accent-color": "ticks have the browser's colour",
    "css.properties.break-after.avoid": "a printed heading may end a page",
    "css.properties.color-scheme.only": "it stops a forced dark mode that came with it",
    "css.properties.cursor": "a phone has no pointer",
    "css.properties.forced-color-adjust": "cards take the forced colours, and keep their shapes",
    "css.properties.orphans": "a printed line may stand alone",
    "css.properties.overscroll-behavior": "the page scrolls when a dialog's text has ended",
    "css.properties.resize": "a text box keeps its size",
    "css.properties.text-wrap": "lines break unevenly",
    "css.properties.widows": "a printed line may stand alone",
    "css.selectors.-webkit-scrollbar": "a long message scrolls with the browser's own bar",
    "css.selectors.-webkit-scrollbar-thumb": "a long message scrolls with the browser's own bar",
}
TESTED_FOR_BY_HTMX = {
    "api.Document.parseHTMLUnsafe_static",
    "api.Document.startViewTransition",
    "api.Element.moveBefore",
}


def test_the_built_scripts_and_styles_keep_to_the_floor():
    urls = ensure_built()["urls"]["en"].values()
    files = [Path(settings.STATIC_ROOT, Path(url).name) for url in urls]
    files = [file for file in files if file.suffix in FINDERS]
    assert {"board", "site", "service-worker"} <= {file.name.split(".")[0] for file in files}
    faults = {
        f"{file.name}: {feature} is missing in {', '.join(sorted(lacking(feature)))}: {code[:100]}"
        for file in files
        for feature, code in FINDERS[file.suffix](file.read_text(encoding="utf-8"))
        if not any(f"{feature}.".startswith(f"{name}.") for name in DISPENSABLE)
        if not (file.name.startswith("htmx") and feature in TESTED_FOR_BY_HTMX)
    }
    assert not faults, "\n".join(["Add a fallback, or a line to DISPENSABLE:", *sorted(faults)])


@pytest.mark.parametrize(
    ("css", "feature"),
    [
        ("a{height:100svh}", "viewport_percentage_units_small"),
        ("a{--w:13cqw}", "container_query_length_units"),
        ("a{height:9vh;height:calc(9svh - var(--bar))}", "viewport_percentage_units_small"),
        ("a{height:9vh}b{height:9dvh}", "viewport_percentage_units_dynamic"),
        ("a{translate:1px}", "translate"),
        ("a{overflow:clip}", "clip"),
        ("a{user-select:none}", "user-select"),
        ("a{print-color-adjust:exact}", "print-color-adjust"),
        ("a{mask:url(a.svg)}", "mask"),
        ("a{color:color-mix(in srgb,red,blue)}", "color-mix"),
        ("a{color:rgb(from red r g b)}", "relative_syntax"),
        ("a{width:round(1.5px,1px)}", "round"),
        ('a::before{content:"✓"/"done"}', "alt_text"),
        ("a:not(:has(b)){top:0}", "has"),
        ("a:nth-child(2 of .b){top:0}", "of_syntax"),
        ("a{b{top:0}}", "nesting"),
        ("@layer base{a{top:0}}", "layer"),
        ("@container (min-width:9px){a{top:0}}", "container"),
        ("@media (width<9px){a{top:0}}", "range_syntax"),
        ("@media print{a{top:1lh}}", "lh"),
        ("@supports (display:grid){a{top:1svh}}", "viewport_percentage_units_small"),
        ("a{top:1svh}@supports not (top:1svh){a{left:0}}", "viewport_percentage_units_small"),
        ("a{height:9vh;height:9svh}", None),
        ("a{-webkit-user-select:none;user-select:none}", None),
        ("@supports (top:1cqw){a{container-type:size;top:1cqw}}", None),
        ("a{top:1svh}@supports not (top:1svh){a{top:1vh}}", None),
        ("@supports selector(:has(a)){a:has(b){top:0}}", None),
        ("a:is(b,:focus-visible){inset:0;aspect-ratio:1;top:min(1px,2vw)}", None),
    ],
)
def test_a_style_that_is_too_new_is_found(css, feature):
    assert [name.split(".")[-1] for name, _ in style_faults(css)] == [feature] * bool(feature)


@pytest.mark.parametrize(
    ("code", "feature"),
    [
        ("cards.at(-1)", "at"),
        ("cards.findLast(f)", "findLast"),
        ("cards.toSorted()", "toSorted"),
        ("Object.hasOwn(a, b)", "hasOwn"),
        ("structuredClone(a)", "structuredClone"),
        ("window.requestIdleCallback(f)", "requestIdleCallback"),
        ("crypto.randomUUID()", "randomUUID"),
        ("navigator.clipboard.read()", "read"),
        ("AbortSignal.timeout(9)", "timeout_static"),
        ("new Intl.Segmenter()", "Segmenter"),
        ("card.inert = true", "inert"),
        ("card.style.textWrap = 'balance'", "text-wrap"),
        ("make({ role: 1 }); card.role = 'img'", "role"),
        ("Object.assign(card, { ariaHidden: true })", "ariaHidden"),
        ("card.addEventListener('scrollend', f)", "scrollend_event"),
        ("card.querySelector('a:has(b)')", "has"),
        ("/(?<=a)b/.test(c)", "lookbehind_assertion"),
        ("/a/v.test(c)", "unicodeSets"),
        ("class A { static { f() } }", "initialization_blocks"),
        ("class A { #a; is(b) { return #a in b } }", "private_class_fields_in"),
        ("navigator.vibrate?.(9)", None),
        ("const line = { at(n) {} }; line.at(1)", None),
        ("(structuredClone) => structuredClone(a)", None),
        ("a ??= b?.replaceAll('c', 'd'); card.replaceChildren(); box.showModal()", None),
    ],
)
def test_a_script_that_is_too_new_is_found(code, feature):
    found = [name.split(".")[-1] for name, _ in script_faults(f"(() => {{ {code} }})()")]
    assert found == [feature] * bool(feature)
