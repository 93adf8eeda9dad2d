package org.mlir4j.dialects.arith;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Folding;
import org.mlir4j.rewrite.pass.Pipeline;

/** Evaluates a function by giving it constant arguments and folding it. */
final class Folded {
  private final FuncOp function;

  /** The function of a text, after a pipeline. */
  Folded(Context context, String text, String pipeline) {
    ModuleOp module = context.parse(text);
    Pipeline.parse(pipeline).run(module);
    module.verify();
    function = module.findAll(FuncOp.class).getFirst();
  }

  /**
   * The bits of the result, or null if it is undefined. A vector of two stands for a number's
   * halves.
   */
  @Nullable WideInt apply(WideInt... arguments) {
    Block body = function.body().firstBlock();
    Cloner cloner = new Cloner();
    Context context = function.context();
    Builder builder = Builder.atEnd(context.parse("module {}").body());
    for (int i = 0; i < arguments.length; i++) {
      cloner.map(
          body.arguments().get(i), constant(builder, body.arguments().get(i).type(), arguments[i]));
    }
    for (Operation op = body.firstOp(); op != body.terminator(); op = op.nextOp()) {
      List<Value> results = Folding.simplify(builder, builder.clone(op, cloner));
      for (int i = 0; i < results.size(); i++) {
        cloner.map(op.resultAt(i), results.get(i));
      }
    }
    return bits(builder, cloner.get(body.terminator().operandAt(0)));
  }

  private static Value constant(Builder builder, Type type, WideInt bits) {
    if (!(type instanceof VectorType halves)) {
      return Arith.constantInt(builder, type, bits);
    }
    Value packed = Arith.constantInt(builder, type, 0);
    int width = bits.width() / 2;
    for (int i = 0; i < 2; i++) {
      packed =
          Vector.insert(
              builder,
              constant(
                  builder,
                  halves.elementType(),
                  bits.shiftRightUnsigned(i * width).truncate(width)),
              packed,
              List.of(),
              new long[] {i});
    }
    return packed;
  }

  private static @Nullable WideInt bits(Builder builder, Value value) {
    if (!(value.type() instanceof VectorType)) {
      return value.constantFloat() != null ? value.constantFloat().bits() : value.constantInteger();
    }
    WideInt low =
        Folding.simplify(builder, Vector.extract(builder, value, List.of(), new long[] {0}))
            .constantInteger();
    WideInt high =
        Folding.simplify(builder, Vector.extract(builder, value, List.of(), new long[] {1}))
            .constantInteger();
    return low == null || high == null
        ? null
        : high.zeroExtend(2 * low.width())
            .shiftLeft(low.width())
            .or(low.zeroExtend(2 * low.width()));
  }
}
