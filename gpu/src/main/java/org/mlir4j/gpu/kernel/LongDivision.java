package org.mlir4j.gpu.kernel;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpFPredicate;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;

/**
 * {@code arith.remf} in steps that are all exact. The quick way needs a fused multiply-add, which
 * Vulkan does not promise.
 */
final class LongDivision {
  private LongDivision() {}

  static Value remainder(Builder b, Value x, Value y) {
    if (x.type() instanceof VectorType vector) {
      List<Value> xs = org.mlir4j.dialects.vector.Vector.toElements(b, x).allResults();
      List<Value> ys = org.mlir4j.dialects.vector.Vector.toElements(b, y).allResults();
      return org.mlir4j.dialects.vector.Vector.fromElements(
          b,
          vector,
          IntStream.range(0, xs.size()).mapToObj(i -> remainder(b, xs.get(i), ys.get(i))).toList());
    }
    DoubleFunction<Value> number = value -> Arith.constantFloat(b, x.type(), value);
    Value dividend = MathDialect.absf(b, x);
    Value divisor = MathDialect.absf(b, y);
    Value defined =
        Arith.andi(
            b,
            Arith.cmpf(b, CmpFPredicate.OLT, dividend, number.apply(Double.POSITIVE_INFINITY)),
            Arith.cmpf(b, CmpFPredicate.OGT, divisor, number.apply(0)));
    return Scf.ifThenElse(
            b,
            defined,
            _ -> {
              Value largest =
                  Scf.whileLoop(
                          b,
                          List.of(divisor),
                          (_, step) ->
                              new Scf.Decision(
                                  Arith.cmpf(
                                      b,
                                      CmpFPredicate.OLE,
                                      Arith.addf(b, step.getFirst(), step.getFirst()),
                                      dividend),
                                  step),
                          (_, step) -> List.of(Arith.addf(b, step.getFirst(), step.getFirst())))
                      .getFirst();
              Value rest =
                  Scf.whileLoop(
                          b,
                          List.of(dividend, largest),
                          (_, state) ->
                              new Scf.Decision(
                                  Arith.cmpf(b, CmpFPredicate.OGE, state.getFirst(), divisor),
                                  state),
                          (_, state) ->
                              List.of(
                                  Arith.select(
                                      b,
                                      Arith.cmpf(
                                          b, CmpFPredicate.OGE, state.getFirst(), state.getLast()),
                                      Arith.subf(b, state.getFirst(), state.getLast()),
                                      state.getFirst()),
                                  Arith.mulf(b, state.getLast(), number.apply(0.5))))
                      .getFirst();
              return List.of(MathDialect.copysign(b, rest, x));
            },
            _ -> List.of(number.apply(Double.NaN)))
        .getFirst();
  }
}
