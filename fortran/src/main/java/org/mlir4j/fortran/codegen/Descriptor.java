package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.StructType;

/**
 * Reads a descriptor, laid out as flang's runtime has it: {@code CFI_cdesc_t}, and then perhaps the
 * address of the description of a derived type.
 *
 * @param code where the reads go
 * @param type its type in FIR
 * @param value its address, or in a global's initializer the struct itself
 */
record Descriptor(Emission code, BaseBoxType type, Value value) {
  static final int ADDRESS = 0;
  static final int ELEMENT_SIZE = 1;
  static final int VERSION = 2;
  static final int RANK = 3;
  static final int TYPE_CODE = 4;
  static final int ATTRIBUTE = 5;
  static final int EXTRA = 6;
  static final int DIMENSIONS = 7;

  static final int LOWER_BOUND = 0;
  static final int EXTENT = 1;
  static final int STRIDE = 2;

  /** The size of the fields before the dimensions, and also that of one dimension. */
  private static final int BLOCK_BYTES = 24;

  /** The descriptor that an operand is, or points to. */
  static Descriptor of(Emission code, Value operand) {
    return new Descriptor(
        code, (BaseBoxType) FirTypes.pointeeOrSelf(operand.type()), code.get(operand));
  }

  private Value addressOf(FoldResult... path) {
    List<FoldResult> steps = new ArrayList<>(path.length + 1);
    steps.add(code.step(0));
    Collections.addAll(steps, path);
    return code.gep(code.layouts().descriptor(type), value, steps);
  }

  Value addressOf(int field) {
    return addressOf(code.step(field));
  }

  Value field(int field) {
    return value.type() instanceof StructType
        ? code.extract(value, field)
        : Llvm.load(
            code.rewriter(), code.layouts().descriptor(type).fields().get(field), addressOf(field));
  }

  Value dimension(int dimension, int part) {
    return value.type() instanceof StructType
        ? code.extract(value, DIMENSIONS, dimension, part)
        : dimension(code.step(dimension), part);
  }

  Value dimension(FoldResult dimension, int part) {
    if (!(type.contents() instanceof SequenceType)) {
      throw MlirException.at(code.rewriter().location(), "%s has no dimensions", type);
    }
    return Llvm.load(
        code.rewriter(),
        code.context().i64(),
        addressOf(code.step(DIMENSIONS), dimension, code.step(part)));
  }

  private int addendum() {
    if (!type.hasAddendum()) {
      throw MlirException.at(code.rewriter().location(), "%s names no derived type", type);
    }
    return type.rank() == 0 ? DIMENSIONS : DIMENSIONS + 1;
  }

  /** Where the address of the description of the derived type is. */
  Value addressOfDerivedType() {
    return type.hasAssumedRank()
        ? code.advance(value, withDimensions(BLOCK_BYTES))
        : addressOf(addendum());
  }

  Value derivedType() {
    return value.type() instanceof StructType
        ? code.extract(value, addendum())
        : Llvm.load(code.rewriter(), code.pointer(), addressOfDerivedType());
  }

  /** The number of its bytes, as an {@code i32}. */
  Value size() {
    Layouts layouts = code.layouts();
    return type.hasAssumedRank()
        ? withDimensions(layouts.size(layouts.descriptor(type, 0)))
        : code.i32(layouts.size(layouts.descriptor(type)));
  }

  private Value withDimensions(long bytes) {
    return code.add(
        code.i32(bytes),
        code.mul(code.i32(BLOCK_BYTES), code.resize(field(RANK), code.context().i32())));
  }
}
