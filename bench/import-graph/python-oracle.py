"""Prints a JSON line for each Python source: its text, and its imports by CPython's ast (null if it does not parse).

python-oracle.py files FOLDER     the files of FOLDER and of this Python's standard library
python-oracle.py fuzz SECONDS     seeded mutations of statements from the standard library
"""

import ast
import json
import pathlib
import random
import sys
import sysconfig
import time
import warnings

warnings.simplefilter("ignore")
PIECES = [
    *"'\"\\#()[]{}:;,.*\n\t\f é",
    *['"""', "'''", "\\\n", "\r\n", "f'", 'f"', 'rf"', "fR'''", 't"', "b'", "{{", "}}", "!r", "\\N{DASH}"],
    *["import ", "from ", " as ", "yield ", "lambda:", "import a.b", "\nimport z\n", "from . import x", ";import q"],
]
TRICKY = [
    'x = f"{a["import b"]:{w}>{p!r}} {{ from c import d"\nimport e\n',
    "x = f'''{a # ' }\n}\nimport b\n'''; from . import c\n",
    "def g():\n    yield \\\n from a\n    raise b from c; import d\n",
    "if a: from .. b . c import (d as e, # )\n f,)\nelse: import g.h as i, j\n",
    "x = rf'\\{a}\\'' \"\\\\\" # \\\nfrom...import*\n",
]


def imports_of(source):
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found += [f"{node.lineno} 0 {alias.name} " for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            found += [f"{node.lineno} {node.level} {node.module or ''} {alias.name}" for alias in node.names]
    return found


def sources_in(folder):
    for path in sorted(pathlib.Path(folder).rglob("*.py")):
        if "site-packages" not in path.relative_to(folder).parts:
            yield str(path), path.read_bytes().decode("utf-8-sig", "replace")


def mutations(seconds):
    chance = random.Random(1)
    seeds = []
    for _, source in sources_in(sysconfig.get_path("stdlib")):
        blocks = [block + "\nimport last\n" for block in source.split("\n\n") if len(block) < 400]
        seeds += [block for block in blocks if any(mark in block[:-13] for mark in ("import", "f'", 'f"', "\\"))]
    seeds = [seed for seed in seeds if imports_of(seed) is not None]
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        source = chance.choice(chance.choice([seeds, TRICKY]))
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(source) + 1)
            source = source[:at] + chance.choice(PIECES + [""] * 8) + source[at + chance.choice([0, 0, 1, 3]) :]
        yield repr(source), source


mode, argument = sys.argv[1:]
folders = [argument, sysconfig.get_path("stdlib")]
cases = mutations(float(argument)) if mode == "fuzz" else (case for folder in folders for case in sources_in(folder))
for name, source in cases:
    print(json.dumps({"name": name, "source": source, "imports": imports_of(source)}))
