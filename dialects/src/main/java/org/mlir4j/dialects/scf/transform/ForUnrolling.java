package org.mlir4j.dialects.scf.transform;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.transform.Unrolling;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;

/** Repeats the body of an {@code scf.for}, in the order of its iterations. */
public final class ForUnrolling {
  private ForUnrolling() {}

  /**
   * Makes each iteration do the work of a positive number of them. Those left over go to a second
   * loop.
   *
   * @return false, with nothing changed, if the copies would be too many or the longer step might
   *     not fit its type
   */
  public static boolean unroll(ForOp loop, long factor, Rewriter rewriter) {
    if (loop.body().hasOneOp()) {
      return true;
    }
    BigInteger trips = loop.tripCount();
    if (factor > 1 && (trips == null || trips.compareTo(BigInteger.valueOf(factor)) >= 0)) {
      if (factor > Unrolling.MAX_OPS / loop.findAll(Operation.class).size()
          || !fits(loop, factor)) {
        return false;
      }
      Value step = loop.step();
      rewriter.insertBefore(loop).locateAt(loop);
      if (trips == null || trips.mod(BigInteger.valueOf(factor)).signum() != 0) {
        splitOffRest(loop, factor, trips, rewriter);
      }
      rewriter.insertBefore(loop);
      rewriter.setOperand(loop, 2, times(rewriter, step, factor));
      repeatBody(loop, step, factor, rewriter);
    }
    inlineIfOnce(loop, rewriter);
    return true;
  }

  /**
   * Whether the longer step fits the type. An index that is not known is taken to be far from its
   * limits.
   */
  private static boolean fits(ForOp loop, long factor) {
    WideInt step = loop.step().constantInteger();
    boolean isIndex = loop.step().type() instanceof IndexType;
    return step == null
        ? isIndex
        : step.value(false).multiply(BigInteger.valueOf(factor)).bitLength()
            < (isIndex ? Long.SIZE : loop.step().type().bitWidth());
  }

  private static void splitOffRest(
      ForOp loop, long factor, @Nullable BigInteger known, Rewriter rewriter) {
    Type type = loop.step().type();
    Value trips =
        known != null
            ? Arith.constantInt(rewriter, type, known.longValue())
            : tripCount(loop, rewriter);
    Value whole =
        rewriter.fold(
            Arith.subi(
                rewriter,
                trips,
                rewriter.fold(
                    Arith.remui(rewriter, trips, Arith.constantInt(rewriter, type, factor)))));
    Value split =
        rewriter.fold(
            Arith.addi(
                rewriter,
                loop.lowerBound(),
                rewriter.fold(Arith.muli(rewriter, whole, loop.step()))));
    ForOp rest = (ForOp) rewriter.insertAfter(loop).clone(loop, new Cloner());
    rewriter.replaceUses(loop.results(), rest.results());
    ForPeeling.join(loop, rest, split, rewriter);
    inlineIfOnce(rest, rewriter);
  }

  /** The number of whole steps that fit, so that their end cannot overflow. */
  private static Value tripCount(ForOp loop, Rewriter rewriter) {
    Value end =
        loop.unsignedCmp()
            ? Arith.maxui(rewriter, loop.upperBound(), loop.lowerBound())
            : Arith.maxsi(rewriter, loop.upperBound(), loop.lowerBound());
    return rewriter.fold(
        Arith.divui(
            rewriter, rewriter.fold(Arith.subi(rewriter, end, loop.lowerBound())), loop.step()));
  }

  private static Value times(Rewriter rewriter, Value step, long factor) {
    return rewriter.fold(
        Arith.muli(rewriter, step, Arith.constantInt(rewriter, step.type(), factor)));
  }

  private static void repeatBody(ForOp loop, Value step, long factor, Rewriter rewriter) {
    Operation yield = loop.body().terminator();
    List<Operation> ops = loop.body().ops().stream().filter(op -> op != yield).toList();
    List<Value> yielded = List.copyOf(loop.yieldedValues());
    List<Value> carried = yielded;
    rewriter.insertBefore(yield);
    for (long i = 1; i < factor; i++) {
      Cloner cloner = new Cloner().map(loop.regionIterArgs(), carried);
      if (loop.inductionVar().isUsed()) {
        cloner.map(
            loop.inductionVar(),
            Arith.addi(
                rewriter,
                loop.inductionVar(),
                Arith.muli(rewriter, step, Arith.constantInt(rewriter, step.type(), i))));
      }
      ops.forEach(op -> rewriter.clone(op, cloner));
      carried = cloner.get(yielded);
    }
    List<Value> last = carried;
    rewriter.modify(yield, () -> yield.setAllOperands(last));
  }

  private static void inlineIfOnce(ForOp loop, Rewriter rewriter) {
    if (BigInteger.ONE.equals(loop.tripCount())) {
      loop.inlineOnce(rewriter);
    }
  }
}
