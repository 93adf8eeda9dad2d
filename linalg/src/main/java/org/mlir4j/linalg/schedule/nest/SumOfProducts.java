package org.mlir4j.linalg.schedule.nest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.schedule.Machine;

/**
 * The loops of a structured op that sums products, such as a matrix product or a convolution. They
 * fall into four groups, each in the order in which an operand has them.
 *
 * @param left the input that has the rows
 * @param batch the loops of both inputs and the result
 */
public record SumOfProducts(
    int left,
    List<Integer> batch,
    List<Integer> rows,
    List<Integer> columns,
    List<Integer> summed) {
  /** The operand that holds the sums. */
  public static final int RESULT = 2;

  /** The groups of an op for which {@link #factorsOf} is not null. */
  public static SumOfProducts of(StructuredOp op, List<Subscripts> subscripts) {
    Subscripts result = subscripts.get(RESULT);
    List<Integer> free =
        loops(
            op,
            result,
            loop ->
                result.uses(loop) && subscripts.get(0).uses(loop) != subscripts.get(1).uses(loop));
    int left = !free.isEmpty() && subscripts.getFirst().uses(free.getLast()) ? 1 : 0;
    return new SumOfProducts(
        left,
        loops(op, result, loop -> result.uses(loop) && !free.contains(loop)),
        free.stream().filter(subscripts.get(left)::uses).toList(),
        free.stream().filter(subscripts.get(1 - left)::uses).toList(),
        loops(op, subscripts.get(left), loop -> !result.uses(loop)));
  }

  private static List<Integer> loops(StructuredOp op, Subscripts order, IntPredicate test) {
    return IntStream.range(0, op.loopCount())
        .filter(test)
        .boxed()
        .sorted(Comparator.comparingInt(order::dimensionOf))
        .toList();
  }

  /** The input that runs along the result's last dimension. */
  public int right() {
    return 1 - left;
  }

  /**
   * What is multiplied for each input: its element, or a cast of that. Null unless the body is
   * {@code c + a * b}.
   */
  public static @Nullable List<Value> factorsOf(StructuredOp op) {
    if (op.inputs().size() != 2 || op.inits().size() != 1) {
      return null;
    }
    Combiner sum = Combiner.of(op, 0);
    if (sum == null
        || CombiningKind.of(sum.kind()) != CombiningKind.ADD
        || !Machine.hasLanesOf(op.yielded(0).type())) {
      return null;
    }
    Operation product = sum.contribution().definingOp();
    if (product == null || !(product instanceof MulFOp || product instanceof MulIOp)) {
      return null;
    }
    List<Value> factors = new ArrayList<>();
    for (Value element : op.body().arguments().subList(0, 2)) {
      Operation user = element.hasOneUse() ? element.users().getFirst() : null;
      if (user == product) {
        factors.add(element);
      } else if (user != null && isCast(user) && product.allOperands().contains(user.resultAt(0))) {
        factors.add(user.resultAt(0));
      } else {
        return null;
      }
    }
    return factors;
  }

  private static boolean isCast(Operation op) {
    return op.operandCount() == 1
        && op.resultCount() == 1
        && op.definition().dialectName().equals("arith")
        && op.attribute("roundingmode") == null;
  }
}
