package org.mlir4j.linalg.tiling;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.IterationSpace;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;

/**
 * Proves that the slices which the iterations of an {@code scf.forall} take are, without overlap,
 * all of a tensor.
 */
final class Partition {
  private final IndexTerms terms = new IndexTerms();
  private final ForallOp loop;

  private Partition(ForallOp loop) {
    this.loop = loop;
  }

  static boolean isPartition(ForallOp loop, Slice slice, Value tensor) {
    Partition partition = new Partition(loop);
    Set<Integer> unused =
        IntStream.range(0, loop.space().rank())
            .boxed()
            .collect(Collectors.toCollection(TreeSet::new));
    for (int i = 0; i < slice.sizes().size(); i++) {
      int dimension = i;
      if (!partition.terms.isWhole(slice, tensor, dimension)) {
        Optional<Integer> index =
            unused.stream()
                .filter(each -> partition.sweeps(each, slice, tensor, dimension))
                .findFirst();
        if (index.isEmpty()) {
          return false;
        }
        unused.remove(index.get());
      }
    }
    return unused.isEmpty() && slice.strides().stream().allMatch(FoldResult::isOne);
  }

  /** Whether one index moves the slice along a dimension by its size, from the start to the end. */
  private boolean sweeps(int index, Slice slice, Value tensor, int dimension) {
    IterationSpace space = loop.space();
    AffineExpr counter = terms.of(loop.inductionVars().get(index));
    AffineExpr end = terms.of(space.upper().get(index));
    AffineExpr extent = terms.size(tensor, dimension);
    AffineExpr offset = terms.of(slice.offsets().get(dimension));
    List<AffineExpr> bounds = new ArrayList<>(terms.bounds(slice.sizes().get(dimension)));
    boolean isClipped = bounds.removeIf(bound -> terms.same(bound, extent.sub(offset)));
    if (!space.lower().get(index).isZero() || bounds.size() != 1) {
      return false;
    }
    AffineExpr size = bounds.getFirst();
    if (size.contains(counter)
        || !(isClipped || size.isConstant(1) || extent.mod(size).isConstant(0))) {
      return false;
    }
    if (space.step().get(index).isOne() && terms.same(offset, counter.mul(size))) {
      return terms.same(end, extent.ceilDiv(size)) || terms.same(size, extent.ceilDiv(end));
    }
    return terms.same(offset, counter)
        && terms.same(size, terms.of(space.step().get(index)))
        && terms.same(end, extent);
  }
}
