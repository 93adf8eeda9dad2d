package org.mlir4j.cli;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.reduce.Reducer;

/**
 * {@code mlir4j reduce}: shrinks a file while a command exits with 0, or while passes fail as they
 * did.
 */
record ReduceCommand(Console console) {
  private static final Flag OUTPUT =
      new Flag("o", "FILE", "Where the smallest so far is kept (standard output, at the end)");
  private static final Flag PIPELINE =
      new Flag(
          OptFlags.PIPELINE.name(),
          "TEXT",
          "In place of a command: keep the failure of these passes");
  static final List<Flag> FLAGS =
      UserDialects.withFlags(
          OUTPUT,
          PIPELINE,
          OptFlags.UNREGISTERED,
          OptFlags.GENERIC,
          OptFlags.DEBUG_INFO,
          OptFlags.HELP);

  void run(CommandLine line) {
    List<String> words = line.positional();
    if (words.isEmpty() || (words.size() > 1) == line.has(PIPELINE)) {
      throw MlirException.of("name a file, and then either --pass-pipeline or '-- COMMAND {}'");
    }
    Destination destination = new Destination(line.text(OUTPUT, "-"), console);
    if (destination.is(words.getFirst())) {
      throw MlirException.of("the output cannot be the input, which would be lost");
    }
    Context context = Job.context(line, console).onDiagnostic(_ -> {});
    FileParser parser = new FileParser(context, console.read(words.getFirst()));
    ModuleOp module = parser.module();
    module.verify();
    Function<ModuleOp, Destination.Content> text =
        each ->
            new FilePrinter(Job.printOptions(line)).print(each, parser.externalResources())
                ::writeTo;
    try (TestCommand command =
        line.has(PIPELINE)
            ? null
            : new TestCommand(words.subList(1, words.size()), words.getFirst())) {
      if (command != null) {
        command.require(text.apply(module));
      }
      Predicate<ModuleOp> test =
          command != null
              ? candidate -> command.holds(text.apply(candidate))
              : sameFailure(Pipeline.parse(line.text(PIPELINE, "")), module);
      ModuleOp smallest =
          reduce(
              module,
              test,
              best -> {
                if (!destination.isConsole()) {
                  destination.write(text.apply(best));
                }
              });
      destination.write(text.apply(smallest));
    }
  }

  private ModuleOp reduce(ModuleOp module, Predicate<ModuleOp> test, Consumer<ModuleOp> keep) {
    Progress progress = new Progress(console, module);
    ModuleOp smallest =
        new Reducer(
                candidate -> progress.tried(test.test(candidate)),
                best -> {
                  progress.show(best, false);
                  keep.accept(best);
                })
            .reduce(module);
    progress.show(smallest, true);
    return smallest;
  }

  private Predicate<ModuleOp> sameFailure(Pipeline pipeline, ModuleOp module) {
    pipeline.check(module.context());
    String failure = failureOf(pipeline, module);
    if (failure == null) {
      throw MlirException.of("the passes do not fail on the input");
    }
    console.log("keeping: " + failure + "\n");
    return candidate -> failure.equals(failureOf(pipeline, candidate));
  }

  /** The numbers in a message, such as that of an operand, may change as the module shrinks. */
  private static @Nullable String failureOf(Pipeline pipeline, ModuleOp module) {
    try {
      pipeline.run(module.deepCopy());
      return null;
    } catch (MlirException e) {
      return e.diagnostic().message().replaceAll("\\b\\d+\\b", "N");
    }
  }

  /** Tells how far it has come, at most once a second. */
  private static final class Progress {
    private static final long PAUSE = 1_000_000_000;

    private final Console console;
    private final int start;
    private long shown = System.nanoTime() - PAUSE;
    private int tests;

    Progress(Console console, ModuleOp original) {
      this.console = console;
      start = original.findAll(Operation.class).size();
    }

    boolean tried(boolean held) {
      tests++;
      return held;
    }

    void show(ModuleOp best, boolean last) {
      if (last || System.nanoTime() - shown >= PAUSE) {
        console.log(
            (last ? "done: " : "")
                + best.findAll(Operation.class).size()
                + " of "
                + start
                + " ops are left after "
                + tests
                + " tests\n");
        shown = System.nanoTime();
      }
    }
  }
}
