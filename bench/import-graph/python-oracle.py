"""Prints a JSON line for each Python source: its text, and its imports by CPython's ast (null if it does not parse).
A source that does not parse also gets the imports that CPython's tokenizer shows (null if that fails too).

python-oracle.py files FOLDER     the files of FOLDER and of this Python's standard library
python-oracle.py fuzz SECONDS     seeded mutations of statements from the standard library
"""

import ast
import io
import json
import pathlib
import random
import sys
import sysconfig
import time
import tokenize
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


def imports_among_tokens(source):
    """Parses each statement that holds the word `import` alone. One that does not parse is listed as "malformed"."""
    if sys.version_info < (3, 12):  # Older tokenizers end a formatted string elsewhere.
        return None
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(source, newline=None).readline))
    except (SyntaxError, ValueError, SystemError, tokenize.TokenError):
        return None
    found, statement, open_strings = [], [], 0
    for token in tokens:
        # The fields of a formatted string have tokens too.
        kind = tokenize.tok_name[token.type]
        open_strings += kind.endswith("STRING_START") - kind.endswith("STRING_END")
        if open_strings or token.type in (tokenize.COMMENT, tokenize.NL, tokenize.INDENT, tokenize.DEDENT):
            continue
        if token.exact_type not in (tokenize.NEWLINE, tokenize.ENDMARKER, tokenize.SEMI, tokenize.COLON):
            statement.append(token)
            continue
        if any(word.type == tokenize.NAME and word.string == "import" for word in statement):
            # The parser also refuses an unknown feature of `__future__`, which is no matter of form.
            text = " ".join(word.string for word in statement).replace("__future__", "_FUTURE_")
            for entry in imports_of(text) or ["1 malformed"]:
                found.append(f"{statement[0].start[0]} {entry.partition(' ')[2]}".replace("_FUTURE_", "__future__"))
        statement = []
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
    imports = imports_of(source)
    written = imports_among_tokens(source) if imports is None else None
    print(json.dumps({"name": name, "source": source, "imports": imports, "written": written}))
