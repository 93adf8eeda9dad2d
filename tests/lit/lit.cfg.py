# An ordinary MLIR test suite. All that it knows of mlir4j is here: links with the names of upstream's tools.
import os
import subprocess

import lit.formats

config.name = "mlir4j"
config.test_format = lit.formats.ShTest()
config.suffixes = [".mlir"]
config.test_source_root = os.path.dirname(__file__)
root = os.path.join(config.test_source_root, "..", "..")
config.test_exec_root = lit_config.params.get("output", os.path.join(root, "target", "lit"))

tools = os.path.join(config.test_exec_root, "bin")
os.makedirs(tools, exist_ok=True)
for name in ("mlir-opt", "mlir-translate", "mlir-runner"):
    link = os.path.join(tools, name)
    if os.path.lexists(link):
        os.remove(link)
    os.symlink(os.path.abspath(os.environ.get("MLIR4J", os.path.join(root, "mlir4j"))), link)

llvm = subprocess.check_output(["llvm-config-22", "--bindir"], text=True).strip()
config.environment["PATH"] = os.pathsep.join([tools, llvm, os.environ["PATH"]])
for name in ("HOME", "JAVA_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
