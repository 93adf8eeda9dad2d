package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.type.StructType;

/** Works out the parts of ops that index arrays, structs and vectors. */
final class Aggregates {
  private Aggregates() {}

  /** The longest mask that a shuffle is given. */
  static final int MAX_LANES = 1 << 20;

  /**
   * Completes a {@code getelementptr} from its base and its indices. Those into structs become part
   * of the op.
   */
  static OpState offset(OpState state, Type element, List<Value> operands) {
    Value base = operands.getFirst();
    List<Value> dynamic = new ArrayList<>(operands.size() - 1);
    int[] raw = new int[operands.size() - 1];
    Type result = base.type();
    Type inside = element;
    for (int i = 0; i < raw.length; i++) {
      Value index = operands.get(i + 1);
      if (i > 0 && inside instanceof StructType struct) {
        raw[i] = field(struct, index.constant());
      } else {
        raw[i] = GEPOp.DYNAMIC;
        dynamic.add(index);
      }
      inside = i == 0 ? inside : GEPOp.step(inside, raw[i]);
      result =
          index.type() instanceof VectorType lanes
              ? lanes.withElementType(result.elementOrSelf())
              : result;
    }
    return state
        .addOperand(base)
        .addOperands(dynamic)
        .addResult(result)
        .setProperty("rawConstantIndices", raw)
        .setProperty("elem_type", element);
  }

  private static int field(StructType struct, @Nullable Attribute index) {
    Attribute lane =
        index instanceof DenseElementsAttr lanes && lanes.isSplat() ? lanes.elementAt(0) : index;
    int count = struct.fields().size();
    int field =
        lane instanceof IntegerAttr number ? number.value().unsignedValueAtMost(count) : count;
    if (field == count) {
      throw MlirException.of("an index into %s must be a constant below %s", struct, count);
    }
    return field;
  }

  /** The lanes that a shuffle takes, with -1 for one that is poison. */
  static int[] mask(Constant mask) {
    if (!(mask.type instanceof VectorType type)
        || !type.elementType().isSignlessInteger(32)
        || type.elementCount() > MAX_LANES) {
      throw MlirException.of(
          "a mask must be a vector of at most %s i32, not %s", MAX_LANES, mask.type);
    }
    int[] lanes = new int[(int) type.elementCount()];
    for (int i = 0; i < lanes.length && !mask.isZero(); i++) {
      IntegerAttr lane =
          mask.operands.isEmpty() ? null : mask.operands.get(i % mask.operands.size()).integer();
      lanes[i] = lane == null ? -1 : (int) lane.longValue();
    }
    return lanes;
  }
}
