package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Cast;

/**
 * The loops of a structured op with two inputs and one init, by the part that they play in a
 * product of matrices. Each list is in increasing order; a loop that plays no part is in none.
 *
 * @param batch the parallel loops that index all three operands
 * @param m the parallel loops that index the first input and the init
 * @param n the parallel loops that index the second input and the init
 * @param k the reduction loops that index both inputs
 */
public record ContractionDimensions(
    List<Integer> batch, List<Integer> m, List<Integer> n, List<Integer> k) {
  /** Classifies the loops, whatever the body is; null unless the op has two inputs and one init. */
  public static @Nullable ContractionDimensions of(StructuredOp op) {
    if (op.operandCount() != 3 || op.inits().size() != 1) {
      return null;
    }
    List<AffineMap> maps = op.indexingMaps();
    List<IteratorType> types = op.iteratorTypes();
    ContractionDimensions found =
        new ContractionDimensions(
            new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int loop = 0; loop < types.size(); loop++) {
      boolean left = indexesAlone(maps.get(0), loop);
      boolean right = indexesAlone(maps.get(1), loop);
      if (types.get(loop) == IteratorType.REDUCTION) {
        if (left && right) {
          found.k.add(loop);
        }
      } else if ((left || right) && indexesAlone(maps.get(2), loop)) {
        (!right ? found.m : !left ? found.n : found.batch).add(loop);
      }
    }
    return found;
  }

  /** Whether the loop is one whole result of the map, and part of no other. */
  static boolean indexesAlone(AffineMap map, int loop) {
    return map.results().contains(AffineExpr.dim(loop))
        && map.results().stream().filter(result -> result.usesDim(loop)).count() == 1;
  }

  /** Whether the op reduces, indexes by single loops, and {@link #sumsProducts}. */
  public static boolean isContraction(StructuredOp op) {
    return sumsProducts(op)
        && !op.isAllParallel()
        && op.indexingMaps().stream().allMatch(AffineMap::isProjectedPermutation);
  }

  /**
   * Whether the body adds the product of the two inputs, each perhaps converted, to the one init.
   */
  public static boolean sumsProducts(StructuredOp op) {
    if (op.operandCount() != 3 || op.inits().size() != 1) {
      return false;
    }
    Operation sum = op.yielded(0).definingOp();
    int side =
        sum == null || sum.operandCount() != 2
            ? -1
            : sum.allOperands().indexOf(op.matchingArgument(2));
    Operation product = sum == null || side < 0 ? null : sum.operandAt(1 - side).definingOp();
    if (sum == null || product == null || !product.opName().equals(multiplicationFor(sum))) {
      return false;
    }
    List<Value> factors =
        List.of(unconverted(product.operandAt(0)), unconverted(product.operandAt(1)));
    return factors.containsAll(op.body().arguments().subList(0, 2));
  }

  private static String multiplicationFor(Operation sum) {
    return switch (sum.opName()) {
      case "arith.addf" -> "arith.mulf";
      case "arith.addi" -> "arith.muli";
      case "complex.add" -> "complex.mul";
      case "arith.ori" -> sum.resultAt(0).type().isSignlessInteger(1) ? "arith.andi" : "";
      default -> "";
    };
  }

  private static Value unconverted(Value value) {
    Operation maker = value.definingOp();
    return maker != null && maker.has(Cast.class) && maker.operandCount() == 1
        ? maker.operandAt(0)
        : value;
  }
}
