package org.mlir4j.llvm.type;

import org.mlir4j.dialects.dlti.LaidOutType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** An address in one address space. It does not say what lies there. */
@TypeDef("llvm.ptr")
@Format("(`<` $addressSpace^ `>`)?")
public abstract class PointerType extends LlvmType implements LaidOutType {

  @Property(byDefault = "0 : i32")
  public abstract int addressSpace();

  /** A pointer into the default address space. */
  public static PointerType get(Context context) {
    return get(context, 0);
  }

  /** A pointer into an address space. */
  public static PointerType get(Context context, int addressSpace) {
    return Llvm.pointerType(context, addressSpace);
  }

  @Override
  public void verifyLayout(Attribute layout) {
    if (!(layout instanceof DenseElementsAttr bits
        && bits.elementType().isSignlessInteger(64)
        && bits.elementCount() >= 3
        && bits.elementCount() <= 4)) {
      throw MlirException.of(
          "the layout of %s must be its width, two alignments and perhaps the width of an index, as dense elements of type i64",
          this);
    }
    if (bits.integerAt(1).longValue() > bits.integerAt(2).longValue()) {
      throw MlirException.of("the preferred alignment of %s is below the one it needs", this);
    }
  }
}
