package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;

/**
 * The two arrays, one of numbers and one of references, through which the methods of a split
 * function pass values.
 */
record Frame(Pieces pieces, Code code, Expr numbers, Expr references) {
  /** Where one part is kept. */
  record Slot(Class<?> type, int index) {}

  /** Stores a value, or what a region ends with, if another method needs it. */
  void save(Object valueOrRegion, List<Expr> parts) {
    List<Slot> slots = pieces.slots(valueOrRegion);
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      if (slot.type.isPrimitive()) {
        code.store(
            numbers,
            Literal.of(slot.index),
            scalar(slot.type).toBits(parts.get(i)).cast(long.class));
      } else {
        code.store(references, Literal.of(slot.index), parts.get(i));
      }
    }
  }

  /** Loads what was saved into new variables. */
  List<Expr> restore(Object valueOrRegion) {
    List<Expr> parts = new ArrayList<>();
    for (Slot slot : pieces.slots(valueOrRegion)) {
      if (slot.type.isPrimitive()) {
        Scalar scalar = scalar(slot.type);
        parts.add(
            scalar.fromBits(
                numbers.at(Literal.of(slot.index)).cast(new Ints(scalar.width()).carrier())));
      } else {
        parts.add(references.at(Literal.of(slot.index)).cast(slot.type));
      }
    }
    return code.keep(parts);
  }

  private static Scalar scalar(Class<?> primitive) {
    if (primitive == float.class) {
      return new Floats(FloatFormat.F32);
    }
    return primitive == double.class
        ? new Floats(FloatFormat.F64)
        : primitive == int.class ? Ints.I32 : Ints.I64;
  }
}
