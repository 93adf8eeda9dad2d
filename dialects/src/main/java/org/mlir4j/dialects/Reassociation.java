package org.mlir4j.dialects;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;

/**
 * For each dimension of a collapsed shape, the neighbouring dimensions of an expanded shape that it
 * stands for, as in {@code [[0, 1], [2]]}.
 */
public record Reassociation(List<List<Integer>> groups) {
  /** The reassociation whose groups, in order, have these lengths. */
  public static Reassociation ofLengths(int... lengths) {
    List<List<Integer>> groups = new ArrayList<>();
    int next = 0;
    for (int length : lengths) {
      groups.add(IntStream.range(next, next + length).boxed().toList());
      next += length;
    }
    return new Reassociation(groups);
  }

  /** How many groups there are: the collapsed rank. */
  public int size() {
    return groups.size();
  }

  /** One group. */
  public List<Integer> group(int index) {
    return groups.get(index);
  }

  /** The entries of an expanded shape that one group holds. */
  public long[] sizesIn(int group, long[] expanded) {
    return Arrays.copyOfRange(expanded, group(group).getFirst(), group(group).getLast() + 1);
  }

  /** The shape that an expanded one collapses to. */
  public long[] collapse(long[] expanded) {
    long[] collapsed = new long[size()];
    for (int i = 0; i < collapsed.length; i++) {
      collapsed[i] = 1;
      boolean dynamic = false;
      for (int dimension : group(i)) {
        dynamic |= expanded[dimension] == ShapedType.DYNAMIC;
        collapsed[i] =
            dynamic ? ShapedType.DYNAMIC : ShapedType.times(collapsed[i], expanded[dimension]);
      }
    }
    return collapsed;
  }

  /** The reassociation that collapses as this one does, and then as another. */
  public Reassociation then(Reassociation coarser) {
    return new Reassociation(
        coarser.groups.stream()
            .map(outer -> outer.stream().flatMap(inner -> group(inner).stream()).toList())
            .toList());
  }

  /** Throws unless this turns the one shape into the other. */
  public void verify(Operation op, ShapedType expanded, ShapedType collapsed) {
    if (collapsed.rank() > expanded.rank()) {
      throw op.error(
          "%s has more dimensions than %s, so it is not the collapsed one", collapsed, expanded);
    }
    if (size() != collapsed.rank()) {
      throw op.error(
          "%s needs %s group(s) of dimensions, not %s", collapsed, collapsed.rank(), size());
    }
    if (size() == 0 ? !mayHoldOneElement(expanded) : !dividesInOrder(expanded.rank())) {
      throw op.error(
          "the groups %s must hold each dimension of %s once, in order", groups, expanded);
    }
    if (!Arrays.equals(collapse(expanded.shape()), collapsed.shape())) {
      throw op.error(
          "the groups %s do not collapse %s to the shape of %s", groups, expanded, collapsed);
    }
  }

  private boolean dividesInOrder(int rank) {
    int next = 0;
    for (int i = 0; i < size(); i++) {
      List<Integer> group = group(i);
      for (int n = 0; n < group.size(); n++) {
        if (group.get(n) != next++) {
          return false;
        }
      }
      if (group.isEmpty()) {
        return false;
      }
    }
    return next == rank;
  }

  /** A tensor may leave it to run time that its sizes are 1; a memref may not. */
  private static boolean mayHoldOneElement(ShapedType type) {
    return Arrays.stream(type.shape())
        .allMatch(size -> size == 1 || (size == ShapedType.DYNAMIC && type instanceof TensorType));
  }

  /** Stores a reassociation as lists of {@code i64}. */
  public static final class Kind extends AttributeKind<Reassociation> {
    private static final AttributeKind<List<List<Integer>>> GROUPS =
        listOf(listOf(new Dimension()));

    /** The kind. */
    public Kind() {
      super("lists of dimensions such as [[0, 1], [2]]");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return GROUPS.accepts(stored);
    }

    @Override
    public Reassociation decode(Attribute stored) {
      return new Reassociation(GROUPS.decode(stored));
    }

    @Override
    public Attribute encode(Context context, Reassociation value) {
      return GROUPS.encode(context, value.groups());
    }
  }

  private static final class Dimension extends AttributeKind<Integer> {
    Dimension() {
      super("a dimension of type i64");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof IntegerAttr integer
          && integer.type().isSignlessInteger(64)
          && integer.longValue() == (int) integer.longValue();
    }

    @Override
    public Integer decode(Attribute stored) {
      return (int) ((IntegerAttr) stored).longValue();
    }

    @Override
    public Attribute encode(Context context, Integer value) {
      return IntegerAttr.get(context.i64(), value);
    }
  }
}
