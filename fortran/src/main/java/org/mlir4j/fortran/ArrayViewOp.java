package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.ShiftType;
import org.mlir4j.fortran.type.SliceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Operand;

/** An op that reaches into an array in memory, through its bounds and perhaps a section. */
public abstract class ArrayViewOp extends FirOp implements SizedOperandSegments {
  @Operand(Holds.Variable.class)
  public abstract Value memref();

  @Operand(Holds.Bounds.class)
  public abstract @Nullable Value shape();

  @Operand(SliceType.class)
  public abstract @Nullable Value slice();

  /** Checks the three operands against each other, and returns the type of the array. */
  final SequenceType verifyView(int lengths) {
    if (!(FirTypes.contents(memref().type()) instanceof SequenceType array)) {
      throw error("the operand must be the address or the descriptor of an array");
    }
    Value shape = shape();
    Value slice = slice();
    if (shape != null) {
      require(
          !(shape.type() instanceof ShiftType) || memref().type() instanceof BaseBoxType,
          "an array without a descriptor needs its extents");
      require(
          array.rank() == 0 || array.rank() == Bounds.rankOf(shape),
          "the shape must have the rank of the array");
    }
    if (slice != null) {
      require(
          !(slice.definingOp() instanceof SliceOp made) || made.substr().isEmpty(),
          "the slice cannot have a substring");
      require(
          array.rank() == 0 || array.rank() == Bounds.rankOf(slice),
          "the slice must have the rank of the array");
    }
    verifyLengths(array.elementType(), lengths);
    return array;
  }
}
