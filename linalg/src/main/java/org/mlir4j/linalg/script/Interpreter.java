package org.mlir4j.linalg.script;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.rewrite.pass.PassManager;

/**
 * Runs transform scripts.
 *
 * {@snippet :
 * Interpreter.run(NamedSequenceOp.find(script, "__transform_main"), payload);
 * }
 */
public final class Interpreter {
  private final Handles handles = new Handles();
  private final SymbolTables tables = new SymbolTables();
  private final PassManager passes;
  private final List<?> root;
  private final Map<Operation, Set<Integer>> filled = new HashMap<>();
  private int depth;

  private Interpreter(List<?> root, PassManager passes) {
    this.root = root;
    this.passes = passes;
  }

  /** Runs a sequence that takes one handle on an op. */
  public static void run(NamedSequenceOp entry, Operation payload) {
    run(entry, List.of(List.of(payload)), new PassManager());
  }

  /**
   * Runs a sequence, with a list of ops, values or attributes for each argument. The manager runs
   * the passes that the script names.
   */
  public static void run(
      NamedSequenceOp entry, List<? extends List<?>> arguments, PassManager passes) {
    Block body = entry.definingBody(entry);
    if (body.argumentCount() != arguments.size()) {
      throw entry.error(
          "it takes %s argument(s), but is run with %s", body.argumentCount(), arguments.size());
    }
    Nesting.runOnLargeStack(() -> {
      try {
        new Interpreter(arguments.isEmpty() ? List.of() : arguments.getFirst(), passes)
            .run(body, arguments, FailurePropagationMode.PROPAGATE);
      } catch (SilenceableFailure failure) {
        throw failure.error();
      }
    });
  }

  /** What the script was started on. */
  List<?> root() {
    return root;
  }

  /** For each loop that tiling has made, the results of which it writes every element. */
  Map<Operation, Set<Integer>> filled() {
    return filled;
  }

  Handles handles() {
    return handles;
  }

  SymbolTables tables() {
    return tables;
  }

  PassManager passes() {
    return passes;
  }

  /** Runs the steps of a block, and returns the payload of what it yields. */
  List<List<Object>> run(
      Block block, List<? extends List<?>> arguments, FailurePropagationMode mode) {
    Operation yield = block.terminator();
    try {
      if (Nesting.exceedsLimit(++depth)) {
        throw yield.error("sequences nest more than %s deep", Nesting.LIMIT);
      }
      for (int i = 0; i < arguments.size(); i++) {
        handles.bind(block.argument(i), arguments.get(i));
      }
      for (Operation step : block) {
        try {
          if (step != yield) {
            apply(step);
          }
        } catch (SilenceableFailure failure) {
          if (mode == FailurePropagationMode.PROPAGATE) {
            throw failure;
          }
        }
      }
      return yield.allOperands().stream().map(handle -> handles.read(handle, yield)).toList();
    } finally {
      depth--;
    }
  }

  private void apply(Operation step) {
    if (!(step instanceof ScriptOp op) || !op.has(Applicable.class)) {
      throw step.error("it cannot be run as a step of a script");
    }
    Application run = new Application(this, op);
    try {
      run.start();
      op.as(Applicable.class).apply(run);
    } catch (SilenceableFailure failure) {
      run.finish();
      throw failure;
    }
    run.finish();
  }
}
