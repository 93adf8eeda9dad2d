package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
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
    Snapshot before = new Snapshot(op);
    Value[] standIns = new Value[op.operandCount()];
    for (int i = 0; i < standIns.length; i++) {
      standIns[i] = standIn(op.operandAt(i));
      if (standIns[i] != op.operandAt(i)) {
        op.useAt(i).set(standIns[i]);
      }
    }
    try {
      List<? extends FoldResult> results = Folding.fold(op);
      if (results == null) {
        return null;
      }
      List<FoldResult> real = new ArrayList<>(results);
      for (int i = 0; i < real.size(); i++) {
        if (real.get(i) instanceof Placeholder standIn) {
          real.set(i, before.operands[Arrays.asList(standIns).indexOf(standIn)]);
        }
      }
      return real;
    } finally {
      before.restore(op);
    }
  }

  private Value standIn(Value operand) {
    Attribute constant = constantOf(operand);
    return constant == null || operand.constant() != null
        ? operand
        : new Placeholder(operand.type(), constant);
  }

  /** All that a fold in place can change. */
  private static final class Snapshot {
    final Value[] operands;
    final @Nullable Attribute[] properties;
    final DictionaryAttr discardable;
    final List<Type> resultTypes;

    Snapshot(Operation op) {
      operands = new Value[op.operandCount()];
      for (int i = 0; i < operands.length; i++) {
        operands[i] = op.operandAt(i);
      }
      properties = new Attribute[op.definition().properties().size()];
      for (int i = 0; i < properties.length; i++) {
        properties[i] = op.propertyAt(i);
      }
      discardable = op.discardableAttributes();
      resultTypes = op.resultTypes();
    }

    void restore(Operation op) {
      op.setAllOperands(Arrays.asList(operands));
      for (int i = 0; i < properties.length; i++) {
        if (op.propertyAt(i) != properties[i]) {
          op.setPropertyAt(i, properties[i]);
        }
      }
      op.setDiscardableAttributes(discardable);
      for (int i = 0; i < op.resultCount(); i++) {
        op.resultAt(i).setType(resultTypes.get(i));
      }
    }
  }
}
