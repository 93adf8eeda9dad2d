"""The time that compiled programs take."""
import array
import ctypes
import ctypes.util
import shutil
import subprocess
import timeit
from pathlib import Path

from .compiler import race
from .timing import MLIR4J, ROOT, WORK, Missing, jmh, need, output, show, upstream


def kernels():
    """Programs on tensors and in loops, against upstream's best stock pipeline."""
    race("kernel/tensor/*", "kernel/loops/*")
    race("--kernels", "benchmarks/kernels", "kernel/*")


def matmul():
    """GFLOPS of an f32 matrix product, beside OpenBLAS. OPENBLAS_CORETYPE chooses that one's kernel."""
    library = ctypes.util.find_library("openblas")
    for m, n, k in (512, 512, 512), (1024, 1024, 1024), (383, 421, 509):
        [milliseconds] = jmh("Matmul", "-p", f"sizes={m}x{n}x{k}")
        times = [milliseconds / 1e3] + ([sgemm_seconds(ctypes.CDLL(library), m, n, k)] if library else [])
        print(f"{m} x {n} x {k}:", " against ".join(f"{2 * m * n * k / each / 1e9:.0f}" for each in times), flush=True)


def sgemm_seconds(blas, m, n, k):
    row_major, plain, one = 101, 111, ctypes.c_float(1)
    a, b, c = ((ctypes.c_float * size).from_buffer(array.array("f", [0.001]) * size) for size in (m * k, k * n, m * n))
    return min(timeit.repeat(lambda: blas.cblas_sgemm(row_major, plain, plain, m, n, k, one, a, k, b, n, one, c, n), number=100)) / 100


def c():
    """Best milliseconds of the programs in examples/c under run, against clang -O2."""
    clang = need(upstream("clang"), "clang")
    for source in sorted(ROOT.glob("examples/c/*.c")):
        output(clang, "-O2", "-S", "-emit-llvm", source, "-o", WORK / "program.ll")
        output(clang, "-O2", source, "-lm", "-pthread", "-o", WORK / "program")
        ours, theirs = (float(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()[-1])
                        for command in ([MLIR4J, "run", WORK / "program.ll", "--", "300"], [WORK / "program", "60"]))
        print(f"{source.stem:10} {ours:6.1f} against {theirs:6.1f}", flush=True)


def fortran():
    """Milliseconds and checksums of Fortran kernels, and the seconds of an OpenACC loop."""
    flang, clang = need(upstream("flang"), "flang"), need(upstream("clang"), "clang")
    archive = next(Path(output("llvm-config-22", "--libdir").strip()).rglob("libflang_rt.runtime.a"))
    output(clang, "-shared", "-o", WORK / "runtime.so", "-Wl,--whole-archive", archive, "-Wl,--no-whole-archive", "-lm")

    def native(title, file):
        output(flang, "-w", "-O2", file, "-o", "program", cwd=WORK)
        print(f"{title}\n{output(WORK / 'program')}", flush=True)

    for name, flags in ("kernels", []), ("mandelbrot", ["-fopenacc"]):
        source, fir = ROOT / f"benchmarks/fortran/{name}.f90", WORK / "program.fir"
        native(f"{name}, flang -O2:", source)
        output(flang, "-fc1", "-w", "-O2", *flags, "-emit-fir", source, "-o", fir, cwd=WORK)
        output(MLIR4J, "translate", "--mlir-to-llvmir", "-o", WORK / "program.ll", text=output(MLIR4J, "opt", "--lower-to=llvm", fir))
        native("lowered by mlir4j:", "program.ll")
        print(f"run:\n{output(MLIR4J, 'run', fir, '--shared-libs=' + str(WORK / 'runtime.so'))}", flush=True)


def calls():
    """Calls of compiled code from Java, and calls of the C API."""
    for name in "numbers", "arrays", "shapedArrays":
        print(f"{name:12} {jmh(f'Calls.{name}$')[0]:5.1f} ns", flush=True)
    need(upstream("mlir-opt"), "upstream's headers")
    show(ROOT / "benchmarks/c-api/run")


def gpu():
    """The GPU schedule beside a copy and cuBLAS."""
    if not shutil.which("nvcc"):
        raise Missing("an NVIDIA GPU and nvcc")
    show(ROOT / "benchmarks/gpu/run")
