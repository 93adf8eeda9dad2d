"""The time that compiling takes."""
import re
import statistics
import subprocess

from . import inputs
from .timing import MLIR4J, ROOT, WORK, compare, jmh, need, output, seconds, show, upstream

SIMPLIFY = "--pass-pipeline=builtin.module(func.func(canonicalize,cse))"
LIMIT = 12


def race(*arguments):
    need(upstream("mlir-opt"), "mlir-opt")
    show(need(ROOT.parent / "shared/tools/race", "../shared"), *arguments)


def written(name, text):
    (WORK / name).write_text(text)
    return WORK / name


def races():
    """Whole processes on large and on small inputs."""
    race("startup", "roundtrip/*", "simplify/*", "llvm/*", "bytecode/*", "tensor/*", "--seed", "1")
    race("roundtrip/functions", "simplify/functions", "--megabytes", "2", "--runs", "9")


def warm():
    """Parsing, simplifying and printing in a warm JVM, against a process of mlir-opt."""
    for megabytes in 1, 10:
        file = written("functions.mlir", inputs.functions(megabytes * 1e6))
        [ours] = jmh("Simplify", "-p", f"file={file}")
        theirs, idle = seconds(*([upstream("mlir-opt"), SIMPLIFY, each] for each in (file, written("empty.mlir", ""))), runs=7)
        compare(f"{megabytes} MB", ours / 1e3, theirs)
        if theirs:
            compare(f"{megabytes} MB, without upstream's start", ours / 1e3, theirs - idle)


def sweep(groups, flags):
    """Times each group of test cases, repeated to 1 MB and to 10 MB, under the flags for its name."""
    tool = upstream("mlir-opt")
    ratios = {1: [], 10: []}
    for name, cases in groups.items():
        bodies = inputs.accepted(cases, *([tool] if tool else [MLIR4J, "opt"]), *flags(name))
        for megabytes in ratios if bodies else ():
            words = [*flags(name), written("cases.mlir", inputs.repeated(bodies, megabytes * 1e6))]
            try:
                ours, theirs = seconds([MLIR4J, "opt", *words], [tool, *words], runs=1, limit=LIMIT)
            except subprocess.CalledProcessError as failure:
                print(f"{name}: {failure.cmd[0]} refuses the cases in one module")
                break
            except subprocess.TimeoutExpired as failure:
                print(f"{name}, {megabytes} MB: {failure.cmd[0]} takes over {LIMIT} s")
                break
            compare(f"{name}, {megabytes} MB", ours, theirs)
            ratios[megabytes] += [theirs / ours] if theirs else []
    for megabytes, each in ratios.items() if tool else ():
        print(f"{len(each)} at {megabytes} MB: {statistics.geometric_mean(each):.2f}x in the geometric mean")


def dialects():
    """Parsing, verifying and printing each dialect, on its test cases repeated to 1 MB and to 10 MB."""
    sweep(inputs.cases_by_dialect(), lambda _: [])


def passes():
    """Each pass by itself, on its test cases repeated to 1 MB and to 10 MB."""
    sweep(inputs.cases_by_pass(), lambda name: [f"--{name}"])


def fir():
    """Lowering 600 copies of a Fortran module to llvm, against fir-opt."""
    flang = need(upstream("flang"), "flang")
    module = (ROOT / "benchmarks/fortran/kernels.f90").read_text().partition("\nprogram ")[0] + "\n"
    source = written("many.f90", "".join(re.sub(r"\bkernels\b", f"kernels{copy}", module) for copy in range(600)))
    output(flang, "-fc1", "-emit-fir", source, "-o", "many.fir", cwd=WORK)
    flags = [f"--{name}" for name in ("cfg-conversion", "abstract-result", "cg-rewrite", "external-name-interop",
                                      "target-rewrite", "fir-to-llvm-ir")]
    file = WORK / "many.fir"
    same, whole, theirs = seconds([MLIR4J, "opt", *flags, file], [MLIR4J, "opt", "--lower-to=llvm", file],
                                  [upstream("fir-opt"), *flags, file])
    compare(f"{file.stat().st_size / 1e6:.0f} MB, the same passes", same, theirs)
    compare("--lower-to=llvm", whole, theirs)


def tools():
    """A search in 10 MB, reading TableGen, and the language server."""
    query = [written("functions.mlir", inputs.functions(1e7)), "-c", 'm hasOpName("scf.for")']
    compare("query", *seconds([MLIR4J, "query", *query], [upstream("mlir-query"), *query]))
    if upstream("mlir-tblgen"):
        include = output("llvm-config-22", "--includedir").strip()
        words = ["--dump-json", "-I", include, f"{include}/mlir/Dialect/SPIRV/IR/SPIRVOps.td"]
        compare("tblgen on upstream's SPIR-V definitions", *seconds([MLIR4J, "tblgen", *words], [upstream("llvm-tblgen"), *words]))
    show(ROOT / "benchmarks/editor.py", MLIR4J, "lsp")
