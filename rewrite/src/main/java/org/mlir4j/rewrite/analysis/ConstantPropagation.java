package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.rewrite.Folding;

/**
 * Finds the values that are always one constant, by folding ops as if their operands were the
 * constants found so far.
 */
public final class ConstantPropagation extends SparseForwardAnalysis<ConstantPropagation.Fact> {
  /**
   * What a value is.
   *
   * @param constant the constant, or null if it varies
   * @param origin the kind of op that gave the constant, whose dialect can make it again
   */
  public record Fact(@Nullable Attribute constant, @Nullable OpDefinition origin) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Fact that && Objects.equals(constant, that.constant);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(constant);
    }
  }

  private static final Fact VARIES = new Fact(null, null);

  ConstantPropagation(DataFlowSolver solver) {
    super(solver);
  }

  /** The constant that a value is whenever it is set, if there is one. */
  public @Nullable Attribute constantOf(Value value) {
    Fact fact = factOf(value);
    return fact == null ? null : fact.constant;
  }

  @Override
  protected Fact unknown(Value value) {
    return VARIES;
  }

  @Override
  protected Fact join(Fact old, Fact added) {
    return old.equals(added) ? old : VARIES;
  }

  @Override
  protected void transfer(Operation op) {
    if (op.definition().isConstant()) {
      update(op.resultAt(0), new Fact(op.resultAt(0).constant(), op.definition()));
      return;
    }
    List<? extends FoldResult> results =
        op.regionCount() > 0 || op.definition().attached(Folder.class).isEmpty()
            ? null
            : tryFold(op);
    if (results == null || results.isEmpty()) {
      updateToUnknown(op);
      return;
    }
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i) instanceof Value value) {
        flows(value, op.resultAt(i));
      } else {
        update(op.resultAt(i), new Fact(results.get(i).constant(), op.definition()));
      }
    }
  }

  /**
   * Folds the op with stand-ins for its constant operands, and puts back all that this or the fold
   * changed.
   */
  private @Nullable List<? extends FoldResult> tryFold(Operation op) {
    List<Value> operands = new ArrayList<>(op.allOperands());
    Operation saved = op.copyWith(List.of(), op.resultTypes());
    List<Value> standIns = new ArrayList<>(operands);
    standIns.replaceAll(this::standIn);
    op.setAllOperands(standIns);
    try {
      List<? extends FoldResult> results = Folding.fold(op);
      if (results != null && results.isEmpty()) {
        restore(op, saved);
      }
      return results == null
          ? null
          : results.stream()
              .map(result ->
                  standIns.contains(result) ? operands.get(standIns.indexOf(result)) : result)
              .toList();
    } finally {
      op.setAllOperands(operands);
      saved.erase();
    }
  }

  private Value standIn(Value operand) {
    Attribute constant = constantOf(operand);
    return constant == null || operand.constant() != null
        ? operand
        : new Placeholder(operand.type(), constant);
  }

  private static void restore(Operation op, Operation saved) {
    for (int i = 0; i < op.definition().properties().size(); i++) {
      op.setPropertyAt(i, saved.propertyAt(i));
    }
    op.setDiscardableAttributes(saved.discardableAttributes());
    for (int i = 0; i < op.resultCount(); i++) {
      op.resultAt(i).setType(saved.resultAt(i).type());
    }
  }
}
