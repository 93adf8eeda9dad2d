package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Gives a place in memory to the array, derived type or descriptor that a call returns. */
@Op("fir.save_result")
@Format(
    "$value `to` $memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? attr-dict `:` type(operands)")
public abstract class SaveResultOp extends FirOp implements SizedOperandSegments {
  @Operand
  public abstract Value value();

  @Operand(value = Holds.Address.class, effects = Effect.WRITE)
  public abstract Value memref();

  @Operand(Holds.Extents.class)
  public abstract @Nullable Value shape();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Override
  protected void verifySelf() {
    Type type = value().type();
    require(
        type instanceof SequenceType || type instanceof BaseBoxType || type instanceof RecordType,
        "only an array, a descriptor or a value of derived type is saved");
    require(
        type == FirTypes.pointeeOrSelf(memref().type()),
        "the address must point to the type of the value");
    require(
        !(type instanceof BaseBoxType box
            && (box.hasAssumedRank()
                || (box instanceof BoxType && box.scalar() instanceof NoneType))),
        "a descriptor of unknown rank or type cannot be saved");
    require(
        type instanceof SequenceType array
            ? Bounds.rankOf(shape()) == array.rank()
            : shape() == null,
        "it takes a shape of the value's rank if the value is an array, and none otherwise");
    Type scalar = FirTypes.scalar(type);
    verifyLengths(scalar, typeparams().size());
    require(
        !(scalar instanceof RecordType record) || record.parameters().size() == typeparams().size(),
        "it needs an operand for each length parameter of the type");
  }
}
