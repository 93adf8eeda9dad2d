package org.mlir4j.ir.trait;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Verify;

/** The op's operands and results are all scalars, or all have shapes that can be equal. */
public interface SameOperandsAndResultShape extends Trait {
  /** The shapes agree. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    if (op.resultCount() == 1
        && op.operandCount() == 1
        && !(op.operandAt(0).type() instanceof ShapedType)
        && !(op.resultAt(0).type() instanceof ShapedType)) {
      return;
    }
    List<Type> types = new ArrayList<>(op.operandTypes());
    types.addAll(op.resultTypes());
    if (!ShapedType.haveCompatibleShapes(types)) {
      throw op.error("its operands and results must have one shape, not %s", types);
    }
  }
}
