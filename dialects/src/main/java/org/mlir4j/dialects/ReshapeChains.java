package org.mlir4j.dialects;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** Shortens chains of {@link ReassociativeReshape}s. */
final class ReshapeChains {
  private ReshapeChains() {}

  private static ShapedType from(ReassociativeReshape reshape) {
    return (ShapedType) reshape.src().type();
  }

  private static ShapedType to(ReassociativeReshape reshape) {
    return (ShapedType) reshape.op().resultAt(0).type();
  }

  private static @Nullable ReassociativeReshape producer(ReassociativeReshape reshape) {
    Operation op = reshape.src().definingOp();
    return op == null || op == reshape.op() ? null : op.tryAs(ReassociativeReshape.class);
  }

  private static long dynamicCount(long[] shape) {
    return Arrays.stream(shape).filter(size -> size == ShapedType.DYNAMIC).count();
  }

  /** reshape(x) : the type of x → x */
  @Fold
  static @Nullable Value dropIdentity(ReassociativeReshape reshape) {
    return from(reshape) == to(reshape) ? reshape.src() : null;
  }

  /** expand(collapse(x)) or collapse(expand(x)) → x, if the types leave no room for other sizes */
  @Fold
  static @Nullable Value cancel(ReassociativeReshape outer) {
    ReassociativeReshape inner = producer(outer);
    if (inner == null || inner.expands() == outer.expands() || from(inner) != to(outer)) {
      return null;
    }
    Reassociation groups = outer.reassociation();
    boolean restores =
        to(outer).dynamicCount() < 2
            || (groups.equals(inner.reassociation())
                && (inner.expands()
                    || IntStream.range(0, groups.size())
                        .allMatch(i -> dynamicCount(groups.sizesIn(i, to(outer).shape())) < 2)));
    return restores ? inner.src() : null;
  }

  /** reshape(reshape(x)) → reshape(x), if one op can say it */
  @Canonicalize
  static @Nullable Value compose(ReassociativeReshape outer, Rewriter rewriter) {
    ReassociativeReshape inner = producer(outer);
    if (inner == null || !inner.isRowMajor() || !outer.isRowMajor()) {
      return null;
    }
    if (inner.expands() != outer.expands()) {
      return inner.expands()
          ? collapseExpanded(inner, outer, rewriter)
          : expandCollapsed(inner, outer, rewriter);
    }
    return outer.expands()
        ? outer.expand(
            rewriter,
            inner.src(),
            outer.reassociation().then(inner.reassociation()),
            outer.expandedSizes())
        : outer.collapse(rewriter, inner.src(), inner.reassociation().then(outer.reassociation()));
  }

  private static @Nullable Value collapseExpanded(
      ReassociativeReshape inner, ReassociativeReshape outer, Rewriter rewriter) {
    boolean shrinks = from(inner).rank() > to(outer).rank();
    Reassociation groups =
        shrinks
            ? between(inner.reassociation(), outer.reassociation())
            : between(outer.reassociation(), inner.reassociation());
    if (groups == null || from(inner) == to(outer)) {
      return null;
    }
    if (from(inner).rank() == to(outer).rank()) {
      return outer.cast(rewriter, inner.src());
    }
    if (shrinks) {
      return outer.collapse(rewriter, inner.src(), groups);
    }
    return outer.expand(
        rewriter,
        inner.src(),
        groups,
        outer.reassociation().groups().stream()
            .map(
                group -> product(rewriter, group.stream().map(inner.expandedSizes()::get).toList()))
            .toList());
  }

  /**
   * What collapses the groups of one reassociation into those of a coarser one, if its boundaries
   * are among theirs.
   */
  private static @Nullable Reassociation between(Reassociation fine, Reassociation coarse) {
    int[] lengths = new int[coarse.size()];
    for (int i = 0, group = 0; group < lengths.length; i++) {
      int beyond = fine.group(i).getLast() - coarse.group(group).getLast();
      if (beyond > 0) {
        return null;
      }
      lengths[beyond == 0 ? group++ : group]++;
    }
    return Reassociation.ofLengths(lengths);
  }

  private static FoldResult product(Builder builder, List<FoldResult> sizes) {
    List<FoldResult> known = MixedValues.constified(sizes);
    long factor =
        Arrays.stream(MixedValues.statics(known))
            .filter(size -> size != ShapedType.DYNAMIC)
            .reduce(1, (a, b) -> a * b);
    List<Value> factors = MixedValues.dynamics(known);
    if (factors.isEmpty()) {
      return MixedValues.index(builder.context(), factor);
    }
    if (factor != 1) {
      factors.add(Arith.constantIndex(builder, factor));
    }
    return factors.stream().reduce((a, b) -> Arith.muli(builder, a, b)).orElseThrow();
  }

  private static @Nullable Value expandCollapsed(
      ReassociativeReshape inner, ReassociativeReshape outer, Rewriter rewriter) {
    if (from(inner).rank() == to(outer).rank()) {
      return null;
    }
    boolean shrinks = from(inner).rank() > to(outer).rank();
    Reassociation groups =
        shrinks
            ? within(
                inner.reassociation(),
                from(inner).shape(),
                outer.reassociation(),
                to(outer).shape())
            : within(
                outer.reassociation(),
                to(outer).shape(),
                inner.reassociation(),
                from(inner).shape());
    if (groups == null) {
      return null;
    }
    return shrinks
        ? outer.collapse(rewriter, inner.src(), groups)
        : outer.expand(rewriter, inner.src(), groups, outer.expandedSizes());
  }

  /** What collapses one shape to another, given groups of each that hold equally many elements. */
  private static @Nullable Reassociation within(
      Reassociation wideGroups, long[] wide, Reassociation narrowGroups, long[] narrow) {
    if (wideGroups.size() == 0) {
      return infer(wide, narrow);
    }
    IntStream.Builder lengths = IntStream.builder();
    for (int i = 0; i < wideGroups.size(); i++) {
      Reassociation part = infer(wideGroups.sizesIn(i, wide), narrowGroups.sizesIn(i, narrow));
      if (part == null) {
        return null;
      }
      part.groups().forEach(group -> lengths.add(group.size()));
    }
    return Reassociation.ofLengths(lengths.build().toArray());
  }

  /**
   * What collapses one shape to another with equally many elements. Static sizes are matched from
   * both ends, so one may be dynamic.
   */
  private static @Nullable Reassociation infer(long[] wide, long[] narrow) {
    if (narrow.length == 0 || dynamicCount(narrow) > 1) {
      return narrow.length == 0 ? Reassociation.ofLengths() : null;
    }
    int open =
        IntStream.range(0, narrow.length)
            .filter(i -> narrow[i] == ShapedType.DYNAMIC)
            .findFirst()
            .orElse(narrow.length - 1);
    int[] lengths = new int[narrow.length];
    int first = 0;
    int last = wide.length - 1;
    for (int i = 0; i < open; i++) {
      lengths[i] = runLength(wide, first, 1, narrow[i]);
      first += lengths[i];
    }
    for (int i = narrow.length - 1; i > open; i--) {
      lengths[i] = runLength(wide, last, -1, narrow[i]);
      last -= lengths[i];
    }
    lengths[open] = last - first + 1;
    if (Arrays.stream(lengths).anyMatch(length -> length <= 0)) {
      return null;
    }
    Reassociation groups = Reassociation.ofLengths(lengths);
    return Arrays.equals(groups.collapse(wide), narrow) ? groups : null;
  }

  /**
   * The fewest sizes, from a position on in one direction, whose product is the target; 0 if there
   * are none.
   */
  private static int runLength(long[] sizes, int start, int direction, long target) {
    long product = 1;
    for (int at = start, length = 1; at >= 0 && at < sizes.length; at += direction, length++) {
      product = ShapedType.times(product, sizes[at]);
      if (product == target) {
        return length;
      }
    }
    return 0;
  }
}
