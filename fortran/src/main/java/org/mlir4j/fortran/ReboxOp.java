package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ShiftType;
import org.mlir4j.fortran.type.SliceType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Makes a descriptor from another: of a section, or with other bounds or attributes. */
@Op("fir.rebox")
@Format(
    "$box (`(` $shape^ `)`)? (`[` $slice^ `]`)? attr-dict `:` functional-type(operands, results)")
public abstract class ReboxOp extends FirOp implements NoMemoryEffect, SizedOperandSegments {
  @Operand(Holds.Descriptor.class)
  public abstract Value box();

  @Operand(Holds.Bounds.class)
  public abstract @Nullable Value shape();

  @Operand(SliceType.class)
  public abstract @Nullable Value slice();

  @Result(Holds.Descriptor.class)
  public abstract Value res();

  private static boolean isUnknown(BaseBoxType type) {
    return type.hasAssumedRank()
        || (type instanceof BoxType && type.elementType() instanceof NoneType);
  }

  @Override
  protected void verifySelf() {
    BaseBoxType from = (BaseBoxType) box().type();
    BaseBoxType to = (BaseBoxType) res().type();
    require(
        !isUnknown(from) && !isUnknown(to),
        "the rank and the type of both descriptors must be known");
    Value shape = shape();
    Value slice = slice();
    boolean shifts = shape != null && shape.type() instanceof ShiftType;
    require(
        !shifts || Bounds.rankOf(shape) == from.rank(),
        "the shift must have the rank of the operand");
    if (slice != null) {
      require(Bounds.rankOf(slice) == from.rank(), "the slice must have the rank of the operand");
      require(shape == null || shifts, "a section can be given lower bounds, but no extents");
      require(
          !(slice.definingOp() instanceof SliceOp made)
              || SliceOp.rankAfter(made.triples()) == to.rank(),
          "the result must have the rank that the slice leaves");
    } else {
      require(
          to.rank() == (shape == null ? from.rank() : Bounds.rankOf(shape)),
          "the result must have the rank of the shape, or else of the operand");
    }
    Type a = from.scalar();
    Type b = to.scalar();
    require(
        a == b
            || a instanceof RecordType
            || b instanceof NoneType
            || (a instanceof NoneType && b instanceof RecordType)
            || (slice != null
                && (a instanceof CharacterType
                    || (a instanceof ComplexType && b instanceof FloatType)))
            || (a instanceof CharacterType x
                && b instanceof CharacterType y
                && x.kind() == y.kind()
                && !(x.hasConstantLength() && y.hasConstantLength())),
        "the elements of an intrinsic type must stay of that type");
  }
}
