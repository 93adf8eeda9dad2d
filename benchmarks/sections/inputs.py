"""Makes large inputs."""
import itertools
import random
import re
import subprocess
from collections import Counter, defaultdict

from .timing import MLIR4J, ROOT

MARKER = "// -----\n"


def functions(size):
    """Functions of integer arithmetic in and around a loop, with something to fold and to share."""
    rng, parts, total = random.Random(0), [], 0
    while total < size:
        live, lines = ["%a", "%b"], []

        def statements(count, indent):
            for _ in range(count):
                op = rng.choice(["addi", "addi", "subi", "muli", "andi", "ori", "xori", "maxsi"])
                text = f"constant {rng.choice([0, 1, 2, 7, 255])}" if rng.random() < 0.25 else f"{op} {live[-1]}, {rng.choice(live[-8:])}"
                live.insert(len(live) - text.startswith("constant"), f"%v{len(lines)}")
                lines.append(f"{indent}%v{len(lines)} = arith.{text} : i64")

        statements(rng.randint(10, 60), "  ")
        lines.append(f"  %r = scf.for %i = %a to %b step %a iter_args(%sum = {live[-1]}) -> i64 : i64 {{")
        live += ["%i", "%sum"]
        statements(rng.randint(10, 60), "    ")
        lines += [f"    scf.yield {live[-1]} : i64", "  }", "  return %r : i64", "}\n"]
        parts.append("\n".join([f"func.func @f{len(parts)}(%a: i64, %b: i64) -> i64 {{", *lines]))
        total += len(parts[-1])
    return "".join(parts)


def repeated(bodies, size):
    """A module of these members over and over, with their symbols renamed."""
    parts, total = [], 0
    for copy, body in enumerate(itertools.cycle(bodies)):
        if total >= size:
            return "module {\n" + "".join(parts) + "}\n"
        parts.append(re.sub(r"@([\w.$]+)", rf"@\1_{copy}", body))
        total += len(parts[-1])


def test_cases():
    """Each valid case of our tests, with the passes that it runs."""
    for file in sorted(ROOT.glob("*/src/test/resources/**/*.mlir")):
        passes = ""
        for case in file.read_text().split(MARKER):
            passes = next(iter(re.findall(r"// PASSES:(.*)", case)), passes).strip()
            if "expected-" not in case:
                yield passes, case


def cases_by_pass():
    """The cases for each pass that some run by itself and without options."""
    found = defaultdict(list)
    for passes, case in test_cases():
        if re.fullmatch(r"[\w-]+", passes) and "transform." not in case:
            found[passes].append(case)
    return dict(sorted(found.items()))


def cases_by_dialect():
    """The cases under the dialect that most of their ops are from, not counting func, for each dialect that has ten."""
    found = defaultdict(list)
    for _, case in test_cases():
        dialects = Counter(re.findall(r"^\s*(?:%[^=\n]*= )?(?!func\.)([a-z_]+)\.\w", case, re.M))
        for dialect, _ in dialects.most_common(1):
            found[dialect].append(case)
    return {dialect: cases for dialect, cases in sorted(found.items()) if len(cases) >= 10}


def accepted(cases, *command):
    """The members of each case's module, without aliases, if a command takes the case. If it hangs on any, there are none."""
    def outputs(texts, *words):
        result = subprocess.run(["timeout", "10", *words, "--split-input-file", "--mlir-print-local-scope"], input=MARKER.join(texts),
                                capture_output=True, text=True, check=False).stdout.split(MARKER)
        return result if len(result) == len(texts) else []

    plain = [text.strip() for text in outputs(cases, MLIR4J, "opt")]
    plain = [text + "\n" for text in plain if text.startswith("module {") and not re.search(r'^  [%"]|resource|distinct', text, re.M)]
    return [text[len("module {\n"):-len("}\n")] for text, result in zip(plain, outputs(plain, *command))
            if result.strip() and text != "module {\n}\n"]
