package org.mlir4j.jvm.emit;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.jvm.analysis.Registers;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Species;
import org.mlir4j.jvm.value.Vectors;

/**
 * One register's worth of an op whose vectors are in {@link Registers}: its operands, by their
 * numbers.
 */
record Piece(Emitter emitter, Operation op, Registers.Layout layout, int number) {

  /** The species of a value's registers, or of its masks. */
  static Species species(Registers.Layout layout, Value value) {
    return new Species(
        Scalar.of(Vectors.isMask(value) ? layout.widest() : value.type().elementOrSelf()),
        layout.lanes());
  }

  static Class<?> carrier(Registers.Layout layout, Value value) {
    return Vectors.isMask(value) ? Species.maskType() : species(layout, value).vectorType();
  }

  Species species(Value value) {
    return species(layout, value);
  }

  Species source() {
    return species(op.operandAt(0));
  }

  Species target() {
    return species(op.resultAt(0));
  }

  int firstLane() {
    return number * layout.lanes();
  }

  Expr of(Value value) {
    return emitter.parts(value).get(number);
  }

  Expr operand(int index) {
    return of(op.operandAt(index));
  }

  /** A mask as the lanes of a species need it. */
  Expr maskFor(Species species, Value mask) {
    return species.equals(species(mask)) ? of(mask) : of(mask).invoke("cast", species.constant());
  }

  /** The mask of a species, as it is held. */
  Expr held(Species species, Expr mask) {
    return species.equals(target()) ? mask : mask.invoke("cast", target().constant());
  }

  /** A scalar in every lane of a register for a value. */
  static Expr splat(Registers.Layout layout, Value value, Expr scalar) {
    Species species = species(layout, value);
    return Vectors.isMask(value)
        ? species.constant().invoke("maskAll", Operator.AND.apply(scalar, Literal.ONE))
        : species.make("broadcast", scalar);
  }
}
