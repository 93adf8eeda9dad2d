package org.mlir4j.jvm.analysis;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.type.LlvmType;

/** Generous estimates of the bytes of code that ops become. */
public final class CodeSize {
  private static final int PER_OP = 12;
  private static final int PER_PART = 5;

  /** To move a part to or from the frame of a split function, or a tuple. */
  private static final int PER_TRANSFER = 13;

  private CodeSize() {}

  /** For a function as one method. */
  public static long ofFunction(Operation function, Registers registers) {
    long total = 0;
    for (Operation op = function; op != null; op = Walk.next(op, function)) {
      Registers.Layout layout = registers.layout(op);
      total +=
          of(op, op.has(Call.class) || op.definition().isTerminator())
              / (layout == null ? 1 : layout.lanes());
    }
    return total;
  }

  /**
   * For an op without what its regions hold, with or without the transfer of each of its values.
   */
  static int of(Operation op, boolean transferred) {
    int perPart = PER_PART + (transferred ? PER_TRANSFER : 0);
    int size = PER_OP + 12 * op.successorCount() + 40 * op.regionCount();
    for (int i = 0; i < op.operandCount(); i++) {
      size += of(op.operandAt(i).type(), perPart);
    }
    for (int i = 0; i < op.resultCount(); i++) {
      size += of(op.resultAt(i).type(), perPart);
    }
    for (Region region : op.allRegions()) {
      if (!region.isEmpty()) {
        for (Value argument : region.entry().arguments()) {
          size += of(argument.type(), perPart);
        }
      }
    }
    return op.has(ConstantLike.class) ? 0 : size;
  }

  private static int of(Type type, int perPart) {
    return switch (type) {
      case MemRefType memref ->
          (2 + memref.dynamicCount() + (memref.hasIdentityLayout() ? 0 : memref.rank() + 1))
                  * perPart
              + memref.rank() * (20 + 3 * memref.dynamicCount());
      case VectorType vector ->
          Vectors.isSpread(vector)
              ? (int) vector.elementCount() * (PER_OP + of(vector.elementType(), perPart))
              : 24 + of(vector.elementType(), perPart);
      case LlvmType _ when LlvmType.isAggregate(type) -> Carriers.of(type).size() * perPart;
      case ComplexType complex -> 2 * of(complex.elementType(), perPart);
      case FloatType _ when !Floats.of(type).isNative() -> perPart + 24;
      case IntegerType _ when type.bitWidth() != Integer.SIZE && type.bitWidth() != Long.SIZE ->
          perPart + 6;
      default -> perPart;
    };
  }
}
