"""Finds programs, runs them, and times them."""
import atexit
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MLIR4J = os.environ.get("MLIR4J", str(ROOT / "mlir4j"))
WORK = Path(tempfile.mkdtemp())
atexit.register(shutil.rmtree, WORK)


class Missing(Exception):
    """Something that a section cannot do without."""


def output(*command, text=None, **options):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def show(*command):
    subprocess.run(command, cwd=ROOT, check=False)


def upstream(tool):
    """The path of a program of LLVM 22, or None."""
    return shutil.which("llvm-config-22") and shutil.which(tool, path=output("llvm-config-22", "--bindir").strip())


def need(path, what):
    if not path or not Path(path).exists():
        raise Missing(what)
    return path


def seconds(*commands, runs=3, limit=None):
    """The median wall time of each command, run in alternation; None for one without a program."""
    times = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times):
            if command[0]:
                start = time.perf_counter()
                # With a pipe to wait on, a limit does not make Python poll.
                subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True, timeout=limit)
                taken.append(time.perf_counter() - start)
    return [statistics.median(taken) if taken else None for taken in times]


def compare(name, ours, theirs):
    against = f" against {theirs:7.3f} s {theirs / ours:6.2f}x" if theirs else ""
    print(f"{name:50} {ours:7.3f} s{against}", flush=True)


def jmh(*arguments):
    """The mean time of each case of a JMH benchmark."""
    results = WORK / "jmh.json"
    output(ROOT / "benchmarks/jmh", *arguments, "-rf", "json", "-rff", results, stderr=subprocess.DEVNULL)
    return [case["primaryMetric"]["score"] for case in json.loads(results.read_text())]
