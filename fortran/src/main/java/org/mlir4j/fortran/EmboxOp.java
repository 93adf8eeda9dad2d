package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.ClassType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.SliceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Makes a descriptor of the variable at an address, or of a section of it. */
@Op("fir.embox")
@Format(
    "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? (`typeparams` $typeparams^)? (`source_box` $sourceBox^)? (`map` $accessMap^)? attr-dict `:` functional-type(operands, results)")
public abstract class EmboxOp extends FirOp implements NoMemoryEffect, SizedOperandSegments {
  @Operand(Holds.Address.class)
  public abstract Value memref();

  @Operand(Holds.Extents.class)
  public abstract @Nullable Value shape();

  @Operand(SliceType.class)
  public abstract @Nullable Value slice();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Operand(Holds.Descriptor.class)
  public abstract @Nullable Value sourceBox();

  @Property
  public abstract @Nullable AffineMap accessMap();

  @Property(name = "allocator_idx")
  public abstract @Nullable Integer allocator();

  @Result(Holds.Descriptor.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    Type data = FirTypes.pointeeOrSelf(memref().type());
    verifyLengths(FirTypes.scalar(data), typeparams().size());
    require(
        typeparams().isEmpty()
            || !(FirTypes.scalar(data) instanceof CharacterType string
                && string.hasConstantLength()),
        "the type already gives the length");
    require(
        data instanceof SequenceType || (shape() == null && slice() == null),
        "a scalar has no shape and no slice");
    require(
        sourceBox() == null || res().type() instanceof ClassType,
        "only a polymorphic result takes its type from another descriptor");
  }
}
