package org.mlir4j.jvm.emit;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.dialects.vector.BitCastOp;
import org.mlir4j.dialects.vector.ConstantMaskOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Vectors;

/** The vector ops that compute, for vectors that are not in registers. */
final class VectorArithmetic {
  private VectorArithmetic() {}

  static void addTo(OpTable table) {
    table.alias("vector.fma=math.fma");
    table.on("vector.step", (emitter, op) -> build(emitter, op, number -> number.cast(long.class)));
    table.on(
        "vector.constant_mask vector.create_mask",
        (emitter, op) ->
            build(
                emitter,
                op,
                number -> isInMask(emitter, op, number, Math.max(1, typeOf(op).rank()))));
    table.on(ReductionOp.class, VectorArithmetic::reduce);
    table.on(BitCastOp.class, VectorArithmetic::bitcast);
  }

  private static VectorType typeOf(Operation op) {
    return (VectorType) op.resultAt(0).type();
  }

  private static void build(Emitter emitter, Operation op, UnaryOperator<Expr> lane) {
    emitter.define(op.resultAt(0), Vectors.build(emitter.code(), typeOf(op), lane));
  }

  /** How far a {@code constant_mask} or {@code create_mask} is set along a dimension; a long. */
  static Expr maskBound(Emitter emitter, Operation op, int dimension) {
    return op instanceof ConstantMaskOp constant
        ? Literal.of(constant.maskDimSizes()[dimension])
        : emitter.get(op.operandAt(dimension));
  }

  /** Whether a lane is within the bounds of a mask, along its first dimensions. */
  static Condition isInMask(Emitter emitter, Operation op, Expr number, int dimensions) {
    VectorType type = typeOf(op);
    return IntStream.range(0, dimensions)
        .mapToObj(d ->
            Relation.LESS.of(
                (type.rank() == 0 ? number : Vectors.coordinate(type, number, d)).cast(long.class),
                maskBound(emitter, op, d)))
        .reduce(Condition::and)
        .orElseThrow();
  }

  /** The name of the arith op with which a reduction combines. */
  static String combiner(ReductionOp op) {
    String name = op.kind().on(op.dest().type()).name().toLowerCase(Locale.ROOT);
    return "arith." + name + (name.matches("m(in|ax)[su]") ? "i" : "");
  }

  /** Two scalars, combined as a reduction does. */
  static Expr combine(Emitter emitter, ReductionOp op, Expr a, Expr b) {
    return emitter
        .compilation()
        .table()
        .rules(combiner(op))
        .getFirst()
        .apply(new Lane(op, List.of(a, b)));
  }

  /** Combines in the order of the lanes, after the accumulator. */
  private static void reduce(Emitter emitter, ReductionOp op) {
    Code code = emitter.code();
    Value acc = op.acc();
    Local total =
        code.variable(acc != null ? emitter.get(acc) : emitter.lane(op.vector(), Literal.ZERO));
    Vectors.forEach(
        code,
        (VectorType) op.vector().type(),
        number -> {
          Runnable add =
              () ->
                  code.assign(
                      total,
                      combine(emitter, op, total, code.keep(emitter.lane(op.vector(), number))));
          if (acc == null && !(number instanceof Literal)) {
            code.when(Condition.of(number), add);
          } else if (acc != null || !Literal.is(number, 0)) {
            add.run();
          }
        });
    emitter.define(op.dest(), total);
  }

  private static void bitcast(Emitter emitter, BitCastOp op) {
    Code code = emitter.code();
    VectorType from = (VectorType) op.source().type();
    Cells source = new Cells(from, Backing.BYTES);
    Cells target = new Cells(typeOf(op), Backing.BYTES);
    if (Vectors.isSpread(from) || source.isPadded() || target.isPadded()) {
      List<Expr> lanes = Vectors.lanes(from, emitter.parts(op.source()));
      emitter.define(
          op.result(),
          Vectors.of(
              code, typeOf(op), Vectors.recut(code, lanes, source.number(), target.number())));
    } else {
      Expr bytes = code.keep(Expr.newArray(byte[].class, Literal.of(source.span())));
      source.store(code, bytes, Literal.ZERO, emitter.parts(op.source()));
      emitter.define(op.result(), target.load(code, bytes, Literal.ZERO));
    }
  }
}
