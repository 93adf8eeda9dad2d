package org.mlir4j.rewrite.reduce;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Shrinks a module for as long as a test holds of it. The test sees only IR that verifies.
 *
 * {@snippet :
 * ModuleOp small = new Reducer(candidate -> crashes(candidate), best -> {}).reduce(module);
 * }
 */
public final class Reducer {
  private static final List<String> PASSES = List.of("symbol-dce", "canonicalize", "cse", "inline");

  private final Predicate<ModuleOp> test;
  private final Consumer<ModuleOp> progress;

  /**
   * A reducer.
   *
   * @param test must leave its argument as it is
   * @param progress is given each smaller module that passes
   */
  public Reducer(Predicate<ModuleOp> test, Consumer<ModuleOp> progress) {
    this.test = test;
    this.progress = progress;
  }

  /**
   * The smallest module that was found. The original, of which the test must hold, is left as it
   * is.
   */
  public ModuleOp reduce(ModuleOp original) {
    return Nesting.callOnLargeStack(() -> new Search(original).run());
  }

  private final class Search {
    private ModuleOp best;
    private long size;

    Search(ModuleOp original) {
      best = original;
      size = sizeOf(original);
    }

    ModuleOp run() {
      for (long before = Long.MAX_VALUE; size < before; ) {
        before = size;
        sweep(op -> op.parentOp() != null && op.parentOp().has(SymbolScope.class), Cuts::remove);
        sweep(op -> op.has(FunctionLike.class), Cuts::dropBody);
        sweep(op -> op.successorCount() > 1, op -> Cuts.takeBranch(op, 0));
        sweep(op -> op.successorCount() > 1, op -> Cuts.takeBranch(op, op.successorCount() - 1));
        sweep(op -> op.successorCount() == 1, Cuts::mergeBlocks);
        sweep(op -> !op.has(Terminator.class), Cuts::remove);
        sweep(op -> op.regionCount() > 0, op -> Cuts.unwrap(op, 0));
        sweep(op -> op.regionCount() > 1, op -> Cuts.unwrap(op, op.regionCount() - 1));
        sweep(op -> op.has(FunctionLike.class), Cuts::dropResults);
        sweep(op -> op.has(FunctionLike.class), Cuts::tidyArguments);
        sweep(
            Operation::hasDiscardableAttributes,
            op -> op.setDiscardableAttributes(op.context().emptyDictionary()));
        PASSES.forEach(pass -> attempt(copy -> Pipeline.parse(pass).run(copy)));
      }
      return best;
    }

    /**
     * Tries a cut on all ops that it is for, then on halves of them, and so on down to each alone.
     * Later ops go first, since they hold the uses.
     */
    private void sweep(Predicate<Operation> applies, Consumer<Operation> cut) {
      for (int length = targets(best, applies).size();
          length > 0;
          length = length == 1 ? 0 : Math.ceilDiv(length, 2)) {
        int count = targets(best, applies).size();
        for (int end = count; end > 0; end = Math.min(end - length, count)) {
          int to = end;
          int from = Math.max(0, end - length);
          if (attempt(
              copy ->
                  targets(copy, applies).subList(from, to).reversed().stream()
                      .filter(op -> !op.isErased())
                      .forEach(cut))) {
            count = targets(best, applies).size();
          }
        }
      }
    }

    private static List<Operation> targets(ModuleOp module, Predicate<Operation> applies) {
      return module.findAll(Operation.class).stream().skip(1).filter(applies).toList();
    }

    private boolean attempt(Consumer<ModuleOp> change) {
      ModuleOp copy = (ModuleOp) best.deepCopy();
      long smaller;
      try {
        change.accept(copy);
        smaller = sizeOf(copy);
        if (smaller >= size) {
          return false;
        }
        copy.verify();
      } catch (MlirException _) {
        return false;
      }
      if (!test.test(copy)) {
        return false;
      }
      best = copy;
      size = smaller;
      progress.accept(best);
      return true;
    }

    /**
     * An op counts for more than the placeholder that takes its place, and that for more than an
     * argument.
     */
    private static long sizeOf(ModuleOp module) {
      return module.findAll(Operation.class).stream()
          .mapToLong(op ->
              (Cuts.isPlaceholder(op) ? 2L : 4L + 4L * op.resultCount())
                  + op.operandCount()
                  + op.successorCount()
                  + op.discardableAttributes().entries().size()
                  + op.allRegions().stream()
                      .flatMap(region -> region.blocks().stream())
                      .mapToLong(block -> 1L + block.argumentCount())
                      .sum())
          .sum();
    }
  }
}
