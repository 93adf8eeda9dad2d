package org.mlir4j.linalg;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;

/** Fills a matrix with numbers between a minimum and a maximum that look random, from a seed. */
@Op("linalg.fill_rng_2d")
public abstract class FillRng2DOp extends FixedOp {
  @Override
  final String signature() {
    return "mn: _ _ _ mn";
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    Type real = context().f64();
    Value min = elements.get(0);
    Value middle =
        convert(builder, real, Arith.constantInt(builder, context().i64(), Integer.MAX_VALUE));
    Value column = convert(builder, context().i32(), Linalg.index(builder, 1));
    Value row = convert(builder, context().i32(), Linalg.index(builder, 0));
    Value bits = scramble(builder, column, scramble(builder, row, elements.get(2)));
    Value positive =
        Scalars.binary(builder, ElementwiseKind.ADD, middle, convert(builder, real, bits));
    Value range = Scalars.binary(builder, ElementwiseKind.SUB, elements.get(1), min);
    Value unit =
        Scalars.binary(
            builder, ElementwiseKind.MUL, range, Arith.constantFloat(builder, real, 2.3283064e-10));
    Value scaled = Scalars.binary(builder, ElementwiseKind.MUL, positive, unit);
    return convert(
        builder, elements.get(3).type(), Scalars.binary(builder, ElementwiseKind.ADD, scaled, min));
  }

  /** One step of a linear congruential generator. */
  private Value scramble(Builder builder, Value index, Value state) {
    Value sum = Scalars.binary(builder, ElementwiseKind.ADD, index, state);
    Value product = Scalars.binary(builder, ElementwiseKind.MUL, sum, word(builder, 1103515245));
    return Scalars.binary(builder, ElementwiseKind.ADD, product, word(builder, 12345));
  }

  private Value word(Builder builder, int value) {
    return convert(builder, context().i32(), Arith.constantInt(builder, context().i64(), value));
  }

  private static Value convert(Builder builder, Type type, Value value) {
    return Scalars.cast(builder, TypeFn.CAST_SIGNED, type, value);
  }
}
