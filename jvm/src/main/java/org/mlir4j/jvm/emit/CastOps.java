package org.mlir4j.jvm.emit;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.RoundingMode;
import org.mlir4j.dialects.arith.TruncFOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.number.Rounding;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;

/** The conversions between number types. */
final class CastOps {
  private CastOps() {}

  static void addTo(OpTable table) {
    cast(
        table,
        "arith.extsi arith.trunci arith.index_cast index.casts",
        lane -> lane.ints().resize(lane.a(), Ints.of(lane.target()), true));
    cast(
        table,
        "arith.extui arith.index_castui index.castu",
        lane -> lane.ints().resize(lane.a(), Ints.of(lane.target()), false));
    cast(
        table,
        "arith.bitcast",
        lane -> Scalar.of(lane.target()).fromBits(Scalar.of(lane.source()).toBits(lane.a())));
    cast(
        table,
        "arith.sitofp",
        lane -> Floats.of(lane.target()).fromInteger(lane.a(), lane.ints(), true));
    cast(
        table,
        "arith.uitofp",
        lane -> Floats.of(lane.target()).fromInteger(lane.a(), lane.ints(), false));
    cast(
        table,
        "arith.fptosi",
        lane -> lane.floats().toInteger(lane.a(), Ints.of(lane.target()), true));
    cast(
        table,
        "arith.fptoui",
        lane -> lane.floats().toInteger(lane.a(), Ints.of(lane.target()), false));
    cast(
        table,
        "arith.extf",
        lane -> lane.floats().convert(lane.a(), Floats.of(lane.target()), Rounding.NEAREST_EVEN));
    cast(
        table,
        "arith.truncf",
        lane ->
            lane.floats()
                .convert(
                    lane.a(),
                    Floats.of(lane.target()),
                    rounding(lane.op() instanceof TruncFOp op ? op.roundingmode() : null)));
    table.on("complex.bitcast", CastOps::complexBitcast);
  }

  private static void cast(OpTable table, String names, Lane.Rule rule) {
    table.elementwise(
        names,
        lane -> {
          if (!lane.target().isNumber() || lane.op().resultAt(0).type() instanceof BaseMemRefType) {
            throw lane.op().error("a cast of the elements of a memref cannot run on the JVM");
          }
          return rule.apply(lane);
        });
  }

  private static Rounding rounding(@Nullable RoundingMode mode) {
    return switch (mode) {
      case null -> Rounding.NEAREST_EVEN;
      case TO_NEAREST_EVEN -> Rounding.NEAREST_EVEN;
      case TO_NEAREST_AWAY -> Rounding.NEAREST_AWAY;
      case DOWNWARD -> Rounding.TOWARD_NEGATIVE;
      case UPWARD -> Rounding.TOWARD_POSITIVE;
      case TOWARD_ZERO -> Rounding.TOWARD_ZERO;
    };
  }

  /** The real part is in the low bits. */
  private static void complexBitcast(Emitter emitter, Operation op) {
    Cells source = new Cells(op.operandAt(0).type(), Backing.BYTES);
    Cells target = new Cells(op.resultAt(0).type(), Backing.BYTES);
    if (source.span() != target.span()) {
      throw op.error("it cannot run on the JVM for numbers that do not fill whole bytes");
    }
    Expr bytes = emitter.code().keep(Expr.newArray(byte[].class, Literal.of(source.span())));
    source.store(emitter.code(), bytes, Literal.ZERO, emitter.parts(op.operandAt(0)));
    emitter.define(op.resultAt(0), target.load(emitter.code(), bytes, Literal.ZERO));
  }
}
