package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.ParallelInsertSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Lets loops carry tensors with the most exact type that is known. */
final class TensorCasts {
  private TensorCasts() {}

  /** The earliest value in a loop's body that a yielded one is known to have the shape of. */
  static Value origin(ForOp loop, int position, Predicate<Operation> traced) {
    Value value = loop.yieldedValues().get(position);
    while (value instanceof OpResult result && loop.region().defines(value)) {
      Operation maker = result.owner();
      if (maker instanceof ForOp inner && inner.keepsShape(result.index(), traced)) {
        value = inner.initArgs().get(result.index());
      } else if (maker.has(DestinationStyle.class) && traced.test(maker)) {
        value = maker.as(DestinationStyle.class).initOf(result.index());
      } else if (maker instanceof CastOp cast && traced.test(maker)) {
        value = cast.source();
      } else {
        break;
      }
    }
    return value;
  }

  private static boolean yieldsOnly(ForOp loop, int position, Type type) {
    return loop.keepsShape(position, _ -> true) || origin(loop, position, _ -> true).type() == type;
  }

  /** for(cast(x)) { f } → cast(for(x) { cast, f, cast }), if f is known to yield the shape of x */
  @Canonicalize
  static boolean carryExactType(ForOp loop, Rewriter rewriter) {
    for (int i = 0; i < loop.resultCount(); i++) {
      Value init = loop.initArgs().get(i);
      Value exact = CastOp.skip(init);
      if (exact.type() != init.type() && yieldsOnly(loop, i, exact.type())) {
        Operation exit = loop.body().terminator();
        rewriter.setOperand(
            exit, i, Tensor.cast(rewriter.insertBefore(exit), exact.type(), exit.operandAt(i)));
        return retype(rewriter, loop, loop.initArgs().useAt(i), loop.regionIterArgs().get(i), i);
      }
    }
    return false;
  }

  /** forall(cast(x)) { f } → cast(forall(x) { cast, f }) */
  @Canonicalize
  static boolean shareExactType(ForallOp loop, Rewriter rewriter) {
    for (int i = 0; i < loop.resultCount(); i++) {
      Value output = loop.outputs().get(i);
      RankedTensorType exact = Tensor.typeOf(CastOp.skip(output));
      Value shared = loop.regionIterArgs().get(i);
      if (exact != output.type()
          && loop.inParallelOp().updatesOf(shared).stream()
              .allMatch(update ->
                  update instanceof ParallelInsertSliceOp insert
                      && insert.slice().dimensionOutside(exact) < 0)) {
        return retype(rewriter, loop, loop.outputs().useAt(i), shared, i);
      }
    }
    return false;
  }

  /**
   * Takes the cast off an initial value, and casts back the argument and the result that follow
   * from it.
   */
  private static boolean retype(
      Rewriter rewriter, Operation loop, Use init, Value argument, int result) {
    Type loose = argument.type();
    Value exact = CastOp.skip(init.value());
    rewriter.setOperand(init, exact);
    argument.setType(exact.type());
    Value inside = Tensor.cast(rewriter.insertAtStart(argument.parentBlock()), loose, argument);
    rewriter.replaceUsesIf(
        argument,
        inside,
        use ->
            use.owner() != inside.definingOp()
                && !(use.owner() instanceof ParallelInsertSliceOp insert
                    && use == insert.useAt(1)));
    List<Type> types = new ArrayList<>(loop.resultTypes());
    types.set(result, exact.type());
    List<Value> results = new ArrayList<>(rewriter.withResults(loop, types).allResults());
    results.set(result, Tensor.cast(rewriter, loose, results.get(result)));
    return rewriter.replace(loop, results);
  }
}
