package org.mlir4j.fortran;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.DummyScopeType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.ShiftType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Says that a variable of the source is at an address, or behind a descriptor. */
@Op("fir.declare")
@Format(
    "$memref (`(` $shape^ `)`)? (`typeparams` $typeparams^)? (`dummy_scope` $dummy_scope^ (`arg` $dummy_arg_no^)?)? (`storage` `(` $storage^ `[` $storage_offset `]` `)`)? attr-dict `:` functional-type(operands, results)")
public abstract class DeclareOp extends FirOp implements SizedOperandSegments, MemoryEffects {
  @Operand(Holds.Variable.class)
  public abstract Value memref();

  @Operand(Holds.Bounds.class)
  public abstract @Nullable Value shape();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Operand(value = DummyScopeType.class, name = "dummy_scope")
  public abstract @Nullable Value dummyScope();

  @Operand(Holds.Address.class)
  public abstract @Nullable Value storage();

  @Property(value = As.U64.class, name = "storage_offset", byDefault = "0 : ui64")
  public abstract long storageOffset();

  @Property(name = "uniq_name")
  public abstract String uniqueName();

  @Property(name = "fortran_attrs")
  public abstract @Nullable Set<VariableFlag> flags();

  @Property(name = "data_attr")
  public abstract @Nullable Attribute placement();

  @Property(value = As.U32.class, name = "dummy_arg_no")
  public abstract @Nullable Long argumentNumber();

  @Result(Holds.Variable.class)
  public abstract Value res();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.ALLOCATE, null));
  }

  @Override
  protected void verifySelf() {
    Type base = memref().type();
    Type data = FirTypes.data(res().type());
    boolean isBoxed = FirTypes.pointeeOrSelf(base) instanceof BaseBoxType;
    int lengths = typeparams().size();
    verifyLengths(FirTypes.scalar(data), lengths);
    require(
        isBoxed || lengths == FirTypes.lengthParameters(FirTypes.scalar(data)),
        "a variable without a descriptor needs all its length parameters");
    Value shape = shape();
    if (data instanceof SequenceType array) {
      require(
          isBoxed || (shape != null && !(shape.type() instanceof ShiftType)),
          "an array without a descriptor needs its extents");
      require(
          shape == null || !isBoxed || base instanceof BaseBoxType,
          "an allocatable or a pointer has no shape of its own");
      require(
          shape == null || Bounds.rankOf(shape) == array.rank(),
          "the shape must have the rank of the array");
    }
    Value storage = storage();
    if (storage == null) {
      require(storageOffset() == 0, "an offset needs a storage");
    } else if (FirTypes.pointeeOrSelf(storage.type()) instanceof SequenceType bytes
        && bytes.rank() == 1
        && bytes.hasConstantShape()
        && bytes.elementType().isSignlessInteger(Byte.SIZE)) {
      require(
          Long.compareUnsigned(storageOffset(), bytes.extent(0)) <= 0,
          "the offset is past the end of the storage");
    } else {
      throw error("the storage must be an array of a constant number of bytes");
    }
  }
}
