import re

import pytest

from solitaire.assets.bundler import Bundler
from solitaire.assets.modules import BuildError, join_modules
from solitaire.assets.shrink import shrink_picture, shrink_script, shrink_styles

LIBRARY = "export const a = 1, { b } = { b: 2 };\nconst secret = 3;\nexport function open() {}\n"


@pytest.fixture
def join(tmp_path):
    def joined(entry, library=LIBRARY):
        (tmp_path / "lib.js").write_text(library)
        (tmp_path / "entry.js").write_text(entry)
        return join_modules(tmp_path / "entry.js")

    return joined


def test_a_module_comes_once_and_before_those_that_import_it(join):
    code = join('import {\r\n  a,\r\n} from "./lib.js";\r\nimport "./lib.js";\r\nalert(a);')
    assert code.count("const a") == 1
    assert code.index("const a") < code.index("alert(a)")
    assert not re.search("import|export", code)


def test_the_result_exports_all_that_the_entry_does(join):
    code = join("export function start() {}\nexport const stop = 1;")
    assert code.startswith("export const { start, stop } =")


def test_text_that_looks_like_an_import_stays(join):
    assert '`\nimport "./none.js";\nexport const`' in join('`\nimport "./none.js";\nexport const`;')


@pytest.mark.parametrize(
    "line",
    [
        'import { a as c } from "./lib.js";',
        'import { default as c } from "./lib.js";',
        'import a from "./lib.js";',
        'import c, { a } from "./lib.js";',
        'import * as all from "./lib.js";',
        'import { a } from "lib";',
        'import { a } from "./lib.js" with { type: "json" };',
        'export { a } from "./lib.js";',
        'export * from "./lib.js";',
        "export { c };",
        "export default 1;",
        "export default function c() {}",
        'import("./lib.js");',
        "import.meta.url;",
        "await 1;",
        "var c;",
        "const c = ;",
    ],
)
def test_what_cannot_be_joined_is_refused_with_its_place(join, line):
    with pytest.raises(BuildError, match=r"entry\.js, line 2: can't join `.+`"):
        join(f"// One.\n{line}\n")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('import { secret } from "./lib.js";', "`secret`, which .* doesn't export"),
        ('import { a, none } from "./lib.js";', "`none`, which .* doesn't export"),
        ('import "./none.js";', r"none\.js, which doesn't exist"),
        ('import "./entry.js";', "imports itself"),
        ('import "./lib.js";\nconst [, { x: secret }] = [];', "`secret` is declared in both"),
        ('import "./lib.js";\nopen("/");', "uses `open` without importing it"),
    ],
)
def test_what_would_change_its_meaning_is_refused(join, entry, cause):
    with pytest.raises(BuildError, match=cause):
        join(entry)


@pytest.mark.parametrize("line", ['@import "./none.css";', '@import url("./a.css") print;'])
def test_a_stylesheet_that_cannot_be_joined_is_refused(settings, tmp_path, line):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "entry.css").write_text(line)
    with pytest.raises(BuildError, match=r"entry\.css"):
        Bundler({}).url("entry.css")


def test_a_script_loses_comments_long_names_and_unused_functions(join):
    entry = """
    const inner = () => 1;
    function unused() { return inner(); }
    /** Doubles. */
    const double = (number) => { return number * 2; };
    alert(double(1), "</script>",);
    """
    assert shrink_script(join(entry)) == (
        '(()=>{"use strict";let e=t=>{return t*2};alert(e(1),"<\\/script>")})();'
    )


def test_styles_keep_their_fallbacks_strings_and_telling_spaces():
    css = """
    /* It's a comment. */
    @media (min-width: 600px) and (hover: hover) {
      a :hover > b,
      c {
        height: 100vh;
        height: calc(100svh - 0.5px + 10.5px) !important;
        content: "a ; /* b */ 0.5" / "";
        --off: ;
      }
    }
    """
    assert shrink_styles(css) == (
        "@media (min-width:600px) and (hover:hover){a :hover>b,c{height:100vh;"
        'height:calc(100svh - .5px + 10.5px)!important;content:"a ; /* b */ 0.5"/"";--off: ;}}'
    )


def test_a_picture_loses_comments_and_indentation():
    assert shrink_picture('<svg>\n  <!-- a -->\n  <g d="M1 2"/>\n</svg>\n') == (
        '<svg><g d="M1 2"/></svg>'
    )
