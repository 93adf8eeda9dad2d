package org.mlir4j.jvm.emit;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.intrinsic.MaskedIntrinsics;
import org.mlir4j.llvm.intrinsic.PredicatedIntrinsics;

/**
 * The llvm ops that read or write only some lanes of a vector. The memory of the other lanes is
 * never touched.
 */
final class LlvmMasks {

  private final Emitter emitter;
  private final Value vector;
  private final VectorType type;
  private final Value mask;

  /** Lanes from this one on are off too. */
  private final @Nullable Value length;

  private LlvmMasks(Emitter emitter, Value vector, Value mask, @Nullable Value length) {
    if (!(vector.type() instanceof VectorType lanes) || Place.isPacked(lanes)) {
      throw MlirException.of("a masked access to %s cannot run on the JVM", vector.type());
    }
    this.emitter = emitter;
    this.vector = vector;
    type = lanes;
    this.mask = mask;
    this.length = length;
  }

  static void addTo(OpTable table) {
    table.on(
        MaskedIntrinsics.MaskedLoadOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.result(), op.mask(), null);
          lanes.load(lanes.neighbours(op.address()), op.passThrough());
        });
    table.on(
        MaskedIntrinsics.MaskedStoreOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.value(), op.mask(), null);
          lanes.store(lanes.neighbours(op.address()));
        });
    table.on(
        MaskedIntrinsics.GatherOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.result(), op.mask(), null);
          lanes.load(lanes.scattered(op.addresses()), op.passThrough());
        });
    table.on(
        MaskedIntrinsics.ScatterOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.value(), op.mask(), null);
          lanes.store(lanes.scattered(op.addresses()));
        });
    table.on(
        MaskedIntrinsics.ExpandLoadOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.result(), op.mask(), null);
          lanes.load(lanes.successive(op.address()), op.passThrough());
        });
    table.on(
        MaskedIntrinsics.CompressStoreOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.value(), op.mask(), null);
          lanes.store(lanes.successive(op.address()));
        });
    table.on(
        PredicatedIntrinsics.VPLoadOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.result(), op.mask(), op.length());
          lanes.load(lanes.neighbours(op.address()), null);
        });
    table.on(
        PredicatedIntrinsics.VPStoreOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.value(), op.mask(), op.length());
          lanes.store(lanes.neighbours(op.address()));
        });
    table.on(
        PredicatedIntrinsics.VPStridedLoadOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.result(), op.mask(), op.length());
          lanes.load(lanes.strided(op.address(), op.stride()), null);
        });
    table.on(
        PredicatedIntrinsics.VPStridedStoreOp.class,
        (emitter, op) -> {
          LlvmMasks lanes = new LlvmMasks(emitter, op.value(), op.mask(), op.length());
          lanes.store(lanes.strided(op.address(), op.stride()));
        });
  }

  private Place at(Expr address) {
    return new Place(emitter.code(), emitter.natives().layout(), address);
  }

  private UnaryOperator<Expr> neighbours(Value start) {
    return number -> at(emitter.get(start)).lane(type, number).address();
  }

  private UnaryOperator<Expr> scattered(Value addresses) {
    return number -> emitter.lane(addresses, number);
  }

  private UnaryOperator<Expr> strided(Value start, Value stride) {
    Expr bytes = Ints.of(stride.type()).resize(emitter.get(stride), Ints.I64, true);
    return number -> emitter.get(start).plus(number.cast(long.class).times(bytes));
  }

  private UnaryOperator<Expr> successive(Value start) {
    UnaryOperator<Expr> places = neighbours(start);
    Supplier<Expr> count = emitter.code().counter();
    return _ -> places.apply(count.get());
  }

  private Condition isOn(Expr number) {
    Condition masked = Condition.of(emitter.lane(mask, number));
    return length == null
        ? masked
        : masked.and(Ints.I32.compare(Relation.LESS, false, number, emitter.get(length)));
  }

  /** The function gives the address of a lane. It is asked for each that is on, in order. */
  private void load(UnaryOperator<Expr> addresses, @Nullable Value passThrough) {
    Code code = emitter.code();
    Scalar element = Scalar.of(type.elementType());
    emitter.define(
        vector,
        Vectors.build(
            code,
            type,
            number -> {
              Local lane =
                  code.variable(
                      passThrough == null ? element.zero() : emitter.lane(passThrough, number));
              code.when(
                  isOn(number), () -> code.assign(lane, at(addresses.apply(number)).load(element)));
              return lane;
            }));
  }

  private void store(UnaryOperator<Expr> addresses) {
    Code code = emitter.code();
    Scalar element = Scalar.of(type.elementType());
    Vectors.forEach(
        code,
        type,
        number ->
            code.when(
                isOn(number),
                () -> at(addresses.apply(number)).store(element, emitter.lane(vector, number))));
  }
}
