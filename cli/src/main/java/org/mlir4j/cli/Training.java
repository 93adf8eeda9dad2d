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
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
  private Training() {}

  /** Trains for {@code opt} or for {@code run}. */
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
    if (arguments[0].equals("run")) {
      output(resource("training-tensors.mlir"), "run");
    }
    if (arguments[0].equals("opt")) {
      loadDialect();
      tryEveryPass(program);
      applyPatterns(program);
      tryEveryPass(resource("training-llvm.mlir"));
      tryEveryPass(resource("training-linalg.mlir"));
      output(output(program, "opt", "--lower-to=llvm"), "translate", "--mlir-to-llvmir");
      output(manyFunctions(), "translate", "--mlir-to-llvmir");
      output(output(manyFunctions(), "opt", "--emit-bytecode"), "opt");
      output(output(program, "opt", "--emit-bytecode"), "opt");
      output(resource("training-llvm.mlir"), "translate", "--mlir-to-llvmir");
    }
    LlvmImport.read(
        Main.newContext().onDiagnostic(warning -> {}),
        new SourceFile("training.ll", resource("training.ll")));
    if (arguments[0].equals("opt")) {
      Main.run(
          List.of("translate", "--import-llvm"),
          new Console(
              new ByteArrayInputStream(resource("training.ll")),
              OutputStream.nullOutputStream(),
              OutputStream.nullOutputStream()));
    }
    loadCommonOps();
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
        List.of("opt", "--lower-to=llvm"),
        List.of("opt", "--mlir-print-op-generic", "--mlir-print-debuginfo"),
        List.of("opt", file, "--emit-bytecode", "-o", file),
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
      Main.run(
          List.of("opt", "--" + pass, "--canonicalize"),
          new Console(
              new ByteArrayInputStream(program),
              OutputStream.nullOutputStream(),
              OutputStream.nullOutputStream()));
    }
  }

  private static void loadCommonOps() {
    Catalog catalog = Main.newContext().catalog();
    for (String name : catalog.names("op")) {
      // Every cached class slows every start. Ops in a sub-namespace, such as llvm.intr, are many
      // and rare.
      if (name.indexOf('.') == name.lastIndexOf('.')) {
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
