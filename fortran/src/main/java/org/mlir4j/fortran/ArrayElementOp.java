package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;

/** An op on one element of an array value, or on a part of one. Indices start at 0. */
public abstract class ArrayElementOp extends FirOp implements SizedOperandSegments, NoMemoryEffect {
  @Operand(SequenceType.class)
  public abstract Value sequence();

  /** The indices, and then the steps into the element. */
  public abstract OperandRange indices();

  /** The length parameters of the elements. */
  public abstract OperandRange typeparams();

  /** Checks that the indices lead to a part of this type. */
  final void verifyPath(Type part) {
    SequenceType array = (SequenceType) sequence().type();
    require(indices().size() >= array.rank(), "it needs an index for each dimension");
    Type reached = Parts.typeAt(array, indices());
    require(
        reached != null
            && reached
                == (part instanceof ReferenceType reference ? reference.elementType() : part),
        "the indices do not lead to a part of that type");
    verifyLengths(array.elementType(), typeparams().size());
  }

  /** One whose indices follow the array at once. */
  @Format(
      "$sequence `,` $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)")
  public abstract static class Indexed extends ArrayElementOp {
    @Override
    @Operand(Holds.Coordinate.class)
    public abstract OperandRange indices();

    @Override
    @Operand(Holds.Integral.class)
    public abstract OperandRange typeparams();
  }
}
