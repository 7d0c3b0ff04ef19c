"""A shrunk script does what its source did."""

from solitaire.assets.shrink import shrink_script

BODIES = [
    "const x = 1, y = 2; const { x: z, w = y, ...rest } = { x, y }; return { z, w, rest };",
    "const f = (name) => name; return [f(1), typeof name, ((Math) => Math)(2), Math.abs(-3)];",
    "globalThis.a = 7; const one = 1, two = 2; return [one, two, a];",
    "let x = 1; { let x = 2; x++; } for (let x = 0; x < 3; x++); return x;",
    "let x; for (x of [1, 2]) {} for (const [x] of [[5]]) {} for (const k in [1]) x += k; return x",
    "const x = 1; try { throw 2; } catch (x) { return x; }",
    "const x = 1; switch (x) { case 1: const x2 = x + 1; return x2; default: }",
    "function f(f) { return f; } const g = function f(n) { return n ? f(0) : 4; }; return f(g(1));",
    "const key = 'k'; return { [key](key) { return key; } }.k(3);",
    "const y = 2; const f = (x = y, { z = x } = {}) => [x, z]; return f();",
    "let x = 1, y = 2; ({ x, y = 5 } = { x: y }); [x, y] = [y, x]; return [x, y];",
    "let x = 1; return [x + +x, x - -x, x++ + ++x, 4 / /2/.source, /a/ instanceof RegExp];",
    "const x = 'é'; return `a  ${x}b${`${{ x }.x} c`}\\n d // e` + ' /* f */ ';",
    "return [[1, , ], [, ], [1, 2, ], Math.max(1, 2, )].map((list) => list.length);",
    "let n = 0; { while (n++ < 3); } { if (n) n++; else; } do n++; while (n < 9)\nreturn n",
    "out: for (const x of [1]) { for (;;) continue out; } return 1;",
    "class A { #n = 1\n m; static s = 2; get n() { return this.#n; } } return [new A().n, A.s];",
    "function* g() { yield* [1]; yield 2; } const h = async (x) => await x; return h([...g()]);",
    "let n = 0; const effect = n++; const unused = () => n++; return n;",
    "const x = { in: 1, of: 2 }; return [x.in, x?.of ?? 0, 'in' in x, typeof x, void 0, 1 < !x];",
    "const x = 0.5; let y; y = x ? 0.25 : 0; if (y) return [y, 0.5.toFixed(1), 10.5]; return 0.5",
    "let x = 0; if (x) { x++ } else { x-- } for (const y of [1, 2]) { [x] = [x + y]; } return x",
    "const " + ", ".join(f"v{n} = {n}" for n in range(800)) + "; return v0 + v799;",
]


def test_awkward_scripts_give_the_same_results(browser):
    with browser.new_page() as page:
        for body in BODIES:
            source = f'(() => {{ "use strict"; {body} }})();'
            assert page.evaluate(shrink_script(source)) == page.evaluate(source), body
