package org.mlir4j.dialects.cf;

import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.DialectDef;

/** Jumps between blocks, and assertions. */
@DialectDef("cf")
public final class Cf extends CfOps implements Dialect {
  Cf() {}

  /** Jumps to a block that takes no arguments. */
  public static BranchOp br(Builder builder, Block target) {
    return br(builder, target, List.of());
  }

  /** Jumps to one of two blocks that take no arguments. */
  public static CondBranchOp condBr(Builder builder, Value condition, Block ifTrue, Block ifFalse) {
    return condBr(builder, condition, ifTrue, List.of(), ifFalse, List.of());
  }

  /**
   * Jumps as the case for the flag's value says, or else to the default. The cases are taken in the
   * map's order.
   */
  public static SwitchOp switchOn(
      Builder builder, Value flag, Jump byDefault, SequencedMap<WideInt, Jump> cases) {
    return switchOp(
        builder,
        flag,
        byDefault.target(),
        byDefault.operands(),
        caseValues(flag.type(), List.copyOf(cases.keySet())),
        cases.values().stream().map(Jump::target).toList(),
        cases.values().stream().map(Jump::operands).toList());
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }

  /** The attribute that holds the values of a switch's cases; null if there are none. */
  public static @Nullable DenseElementsAttr caseValues(Type flag, List<WideInt> values) {
    return values.isEmpty()
        ? null
        : DenseElementsAttr.ofIntegers(VectorType.get(flag, values.size()), values);
  }
}
