package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;

/** Compiles and runs the text of test programs. */
final class Programs {
  private Programs() {}

  static Program compile(String text) {
    return Jit.compile(Context.create().parse(text), OutputStream.nullOutputStream());
  }

  static String output(ModuleOp module) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Jit.compile(module, printed).function("main").call();
    return printed.toString(UTF_8);
  }

  static String output(String text) {
    return output(Context.create().parse(text));
  }

  /**
   * The lines that a pattern gives for each number below a count: {@code #} stands for it, {@code
   * ~} for the next.
   */
  static String repeat(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(
            i -> pattern.replace("#", Integer.toString(i)).replace("~", Integer.toString(i + 1)))
        .collect(Collectors.joining("\n", "", "\n"));
  }
}
