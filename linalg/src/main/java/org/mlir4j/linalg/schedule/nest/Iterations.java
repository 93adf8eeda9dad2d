package org.mlir4j.linalg.schedule.nest;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;

/**
 * The iterations of a structured op on buffers: how many there are, and whether they may run in any
 * order.
 */
public final class Iterations {
  private Iterations() {}

  /** How many iterations an op has, if each loop whose length is not known has so many. */
  public static double count(StructuredOp op, long unknown) {
    return count(op, IntStream.range(0, op.loopCount()).boxed().toList(), unknown);
  }

  /** The same for some of its loops. */
  public static double count(StructuredOp op, List<Integer> loops, long unknown) {
    long[] ranges = op.staticLoopRanges();
    return loops.stream()
        .mapToDouble(loop -> ranges[loop] == ShapedType.DYNAMIC ? unknown : ranges[loop])
        .reduce(1, (a, b) -> a * b);
  }

  /**
   * The subscripts of each operand; null if iterations that give different results may depend on
   * each other.
   */
  public static @Nullable List<Subscripts> ifIndependent(StructuredOp op) {
    return op.hasBufferSemantics() && op.ancestor(FuncOp.class) != null && areIndependent(op)
        ? Subscripts.of(op)
        : null;
  }

  /**
   * Goes by the maps, since programs do call loops parallel that are not. The body may read memory,
   * but an init only through its own map.
   */
  private static boolean areIndependent(StructuredOp op) {
    for (int i = 0; i < op.inits().size(); i++) {
      Value init = op.inits().get(i);
      AffineMap map = op.initMap(i);
      if (!map.isProjectedPermutationWithZeros()
          || !map.usedInputs().equals(op.initMap(0).usedInputs())
          || usesInside(op).stream()
              .filter(use -> use.value() == init)
              .anyMatch(use ->
                  use.owner() != op
                      || !op.indexingMap(use.index()).equals(map)
                      || (use.index() < op.inputs().size()
                          && map.usedInputs().cardinality() < op.loopCount()))) {
        return false;
      }
    }
    return !op.inits().isEmpty() && op.body().ops().stream().allMatch(Effects::onlyReads);
  }

  /**
   * The operands of an op and of all inside it, which may be far fewer than the uses of a buffer.
   */
  private static List<Use> usesInside(Operation op) {
    List<Use> uses = new ArrayList<>();
    op.walk(each -> IntStream.range(0, each.operandCount()).forEach(i -> uses.add(each.useAt(i))));
    return uses;
  }

  /**
   * Builds the check that an operand is large enough for loops of these lengths, none of which is
   * 0.
   */
  public static void assertFits(
      Builder builder, StructuredOp op, int operand, Subscripts map, List<Index> ranges) {
    List<Index> last = map.at(builder, loop -> ranges.get(loop).plus(-1));
    List<Index> sizes = Index.of(builder, Linalg.sizes(builder, op.operandAt(operand)));
    for (int d = 0; d < map.rank(); d++) {
      if (!last.get(d).isKnown()
          || !sizes.get(d).isKnown()
          || last.get(d).known() >= sizes.get(d).known()) {
        Cf.assertOp(
            builder,
            last.get(d).compare(CmpIPredicate.SLT, sizes.get(d)),
            "dimension "
                + d
                + " of operand "
                + operand
                + " is as large as the other operands need");
      }
    }
  }

  /** Builds the op over one loop, if it treats all elements of dense buffers alike. */
  public static @Nullable StructuredOp flattened(StructuredOp op) {
    if (op.loopCount() < 2
        || op.usesIndices()
        || !IntStream.range(0, op.operandCount())
            .allMatch(i ->
                op.indexingMap(i).resultCount() == 0
                    ? i < op.inputs().size()
                    : op.indexingMap(i).isIdentity()
                        && MemRef.typeOf(op.operandAt(i)).hasIdentityLayout()
                        && MemRef.typeOf(op.operandAt(i)).hasStaticShape()
                        && MemRef.typeOf(op.operandAt(i)).elementCount() < Long.MAX_VALUE)) {
      return null;
    }
    Builder builder = Builder.before(op).locateAt(op);
    Reassociation all = Reassociation.ofLengths(op.loopCount());
    List<Value> operands =
        op.allOperands().stream()
            .map(operand ->
                operand.type() instanceof MemRefType type && type.rank() > 0
                    ? MemRef.collapseShape(
                        builder, type.withShape(type.elementCount()), operand, all)
                    : operand)
            .toList();
    StructuredOp flat =
        Linalg.generic(
            builder,
            operands.subList(0, op.inputs().size()),
            operands.subList(op.inputs().size(), operands.size()),
            op.indexingMaps().stream()
                .map(map -> AffineMap.minorIdentity(1, Math.min(1, map.resultCount())))
                .toList(),
            StructuredOp.parallel(1));
    new Cloner().cloneInto(op.region(), flat.region(), null);
    return flat;
  }
}
