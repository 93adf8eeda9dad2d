package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.definition.Catalog;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.jvm.Jit;
import org.mlir4j.llvm.importer.LlvmImport;
import org.mlir4j.rewrite.Pattern;

/**
 * Exercises a command while the JVM records its AOT cache. What it loads and links, later starts
 * need not.
 */
public final class Training {
  /**
   * Every class in the cache of {@code run} slows its start, so it has only the ops that programs
   * commonly run.
   */
  private static final Set<String> RUN_DIALECTS =
      Set.of(
          "func", "arith", "math", "cf", "scf", "memref", "affine", "vector", "tensor", "linalg",
          "llvm");

  private Training() {}

  /**
   * Trains for {@code run}, for the commonest work of {@code opt}, or for the {@code rest} of its
   * work.
   */
  public static void main(String[] arguments) throws IOException {
    // A cache cannot hold the classes of a module that is loaded on demand.
    System.setProperty(Jit.SIMD_SWITCH, "false");
    byte[] program = resource("training.mlir");
    Path file = Files.write(Files.createTempFile("training", ".mlir"), program);
    try {
      for (List<String> command : commands(arguments[0], file.toString())) {
        Console console =
            new Console(
                new ByteArrayInputStream(program), OutputStream.nullOutputStream(), System.err);
        if (Main.run(command, console) != 0) {
          throw new IllegalStateException("training failed at " + command);
        }
      }
    } finally {
      Files.delete(file);
    }
    if (arguments[0].equals("opt")) {
      trainThreads(program);
    } else if (arguments[0].equals("run")) {
      output(resource("training-tensors.mlir"), "run");
      LlvmImport.read(
          Main.newContext().onDiagnostic(warning -> {}),
          new SourceFile("training.ll", resource("training.ll")));
      loadOps(name -> RUN_DIALECTS.contains(name.substring(0, name.lastIndexOf('.'))));
    } else if (arguments[0].equals("rest")) {
      trainRest(program);
    }
  }

  /** Enough modules, and enough blocks in one function, to be handled on several threads. */
  private static void trainThreads(byte[] program) {
    String modules = ("module {\n" + new String(program, UTF_8) + "}\n").repeat(200);
    String blocks =
        IntStream.range(0, Parallel.WORTHWHILE_BLOCKS + 1)
            .mapToObj(i -> "cf.br ^b" + i + "\n^b" + i + ":\n")
            .collect(Collectors.joining());
    output(
        (modules + "func.func @blocks() {\n" + blocks + "return\n}").getBytes(UTF_8),
        "opt",
        "--cse");
  }

  private static void trainRest(byte[] program) throws IOException {
    loadDialect();
    tryEveryPass(program);
    applyPatterns(program);
    tryEveryPass(resource("training-llvm.mlir"));
    tryEveryPass(resource("training-linalg.mlir"));
    byte[] exported =
        output(output(program, "opt", "--lower-to=llvm"), "translate", "--mlir-to-llvmir");
    attempt(exported, "translate", "--import-llvm");
    output(manyFunctions(), "translate", "--mlir-to-llvmir");
    output(
        output(resource("training-spirv.mlir"), "translate", "--serialize-spirv"),
        "translate",
        "--deserialize-spirv");
    output(output(manyFunctions(), "opt", "--emit-bytecode"), "opt");
    output(output(program, "opt", "--emit-bytecode"), "opt");
    output(program, "opt", "--mlir-print-op-generic", "--mlir-print-debuginfo");
    output(resource("training-llvm.mlir"), "translate", "--mlir-to-llvmir");
    attempt(resource("training.ll"), "translate", "--import-llvm");
    output(resource("training.fir"), "opt", "--lower-to=llvm");
    output(program, "query", "-c", "m getAllDefinitions(hasOpName(\"func.return\"), 2)");
    attempt(program, "query", "--refs=main", "-");
    loadOps(_ -> true);
  }

  private static List<List<String>> commands(String profile, String file) {
    if (profile.equals("run")) {
      return List.of(List.of("run", file), List.of("run", "-"));
    }
    return List.of(
        List.of(
            "opt",
            "--pass-pipeline=builtin.module(func.func(canonicalize,cse))",
            "--split-input-file"),
        List.of("opt", file, "-o", file));
  }

  private static void loadDialect() throws IOException {
    Path file = Files.write(Files.createTempFile("training", ".td"), resource("training.td"));
    try {
      String program =
          """
          func.func @f(%v: vector<4xf32>) {
            toy.sum %v "total" : vector<4xf32>, <f32, 4>
            return
          }
          """;
      output(program.getBytes(UTF_8), "opt", "--load-dialect=" + file);
      output(new byte[0], "tblgen", "--dump-json", file.toString());
    } finally {
      Files.delete(file);
    }
  }

  /** Enough to be read, verified and written on several threads. */
  private static byte[] manyFunctions() {
    String function =
        """
        llvm.func @f%d(%%a: i32, %%x: f32) -> f32 {
          %%b = llvm.intr.smax(%%a, %%a) : (i32, i32) -> i32
          %%y = llvm.intr.fabs(%%x) : (f32) -> f32
          llvm.return %%y : f32
        }
        """;
    return IntStream.range(0, 8000)
        .mapToObj(function::formatted)
        .collect(Collectors.joining())
        .getBytes(UTF_8);
  }

  private static byte[] output(byte[] input, String... command) {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    if (Main.run(List.of(command), new Console(new ByteArrayInputStream(input), output, System.err))
        != 0) {
      throw new IllegalStateException("training failed at " + List.of(command));
    }
    return output.toByteArray();
  }

  /** Some refuse the program, which trains their errors. */
  private static void tryEveryPass(byte[] program) {
    for (String pass : Main.newContext().catalog().names("pass")) {
      attempt(program, "opt", "--" + pass, "--canonicalize");
    }
  }

  private static void attempt(byte[] input, String... command) {
    Main.run(
        List.of(command),
        new Console(
            new ByteArrayInputStream(input),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream()));
  }

  private static void loadOps(Predicate<String> wanted) {
    Catalog catalog = Main.newContext().catalog();
    for (String name : catalog.names("op")) {
      if (wanted.test(name)) {
        catalog.op(name).attached(Folder.class);
        catalog.op(name).attached(Pattern.class);
      }
    }
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Training.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    }
  }

  private static void applyPatterns(byte[] program) throws IOException {
    Path patterns =
        Files.write(Files.createTempFile("training", ".pdll"), resource("training.pdll"));
    try {
      output(program, "opt", "--apply-patterns=" + patterns);
      output(program, "pdll", patterns.toString());
    } finally {
      Files.delete(patterns);
    }
  }
}
