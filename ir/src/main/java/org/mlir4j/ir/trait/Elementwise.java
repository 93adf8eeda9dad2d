package org.mlir4j.ir.trait;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Verify;

/** On vectors and tensors, the op does to each element what it does to scalars. */
public interface Elementwise extends Trait {
  /** All results are mapped if any operand is, and all that are mapped have one shape. */
  @Verify(onlyShape = true)
  static void verify(Operation op) {
    int operands = 0;
    int results = 0;
    for (int i = 0; i < op.operandCount(); i++) {
      operands += isMapped(op.operandAt(i).type()) ? 1 : 0;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      results += isMapped(op.resultAt(i).type()) ? 1 : 0;
    }
    if (operands + results == 0) {
      return;
    }
    if (operands == 0 || results < op.resultCount()) {
      throw op.error("its results must be vectors or tensors exactly when an operand is");
    }
    List<Type> mapped =
        Stream.concat(op.operandTypes().stream(), op.resultTypes().stream())
            .filter(Elementwise::isMapped)
            .toList();
    if (mapped.stream().map(Type::getClass).distinct().count() > 1
        || !ShapedType.haveCompatibleShapes(mapped)) {
      throw op.error("its vectors or tensors must be of one kind and shape, not %s", mapped);
    }
  }

  private static boolean isMapped(Type type) {
    return type instanceof VectorType || type instanceof TensorType;
  }
}
