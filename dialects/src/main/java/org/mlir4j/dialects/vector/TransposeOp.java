package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Reorders dimensions: dimension {@code i} of the result is {@code permutation[i]} of the operand.
 */
@Op("vector.transpose")
@Format("$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)")
public abstract class TransposeOp extends Operation implements Pure {
  @Operand(VectorType.class)
  public abstract Value vector();

  @Property
  public abstract long[] permutation();

  @Result(VectorType.class)
  public abstract Value result();

  @Override
  protected List<Type> inferResultTypes() {
    VectorType source = Vector.typeOf(vector());
    List<Extent> extents = new ArrayList<>();
    BitSet seen = new BitSet();
    for (long from : permutation()) {
      if (from >= 0 && from < source.rank()) {
        seen.set((int) from);
        extents.add(Extent.of(source, (int) from));
      }
    }
    if (seen.cardinality() != source.rank() || permutation().length != source.rank()) {
      throw error(
          "%s is not a permutation of the dimensions of %s",
          Arrays.toString(permutation()), source);
    }
    return List.of(Extent.vector(source.elementType(), extents));
  }

  /** Whether it moves only dimensions of one element, so that the elements keep their order. */
  public final boolean keepsOrder() {
    long last = -1;
    for (long from : permutation()) {
      if (!Extent.of(Vector.typeOf(vector()), (int) from).isUnit()) {
        if (from < last) {
          return false;
        }
        last = from;
      }
    }
    return true;
  }

  /** transpose(splat(c)) → splat(c); transpose(x) → x, if that keeps the type and the order */
  @Fold
  @Nullable FoldResult unchanged() {
    Attribute constant = Elements.uniform(vector(), result().type());
    return constant != null
        ? constant
        : vector().type() == result().type() && keepsOrder() ? vector() : null;
  }

  /** transpose(shape_cast(x)) → shape_cast(x), if it keeps the order */
  @Canonicalize
  @Nullable Value ofShapeCast(Rewriter rewriter) {
    return vector().definingOp() instanceof ShapeCastOp cast && keepsOrder()
        ? Vector.shapeCast(rewriter, result().type(), cast.source())
        : null;
  }

  /** transpose(transpose(x, p), q) → transpose(x, p ∘ q) */
  @Canonicalize
  @Nullable Value merge(Rewriter rewriter) {
    return vector().definingOp() instanceof TransposeOp inner && inner != this
        ? Vector.transpose(rewriter, inner.vector(), permute(inner.permutation()))
        : null;
  }

  /** What has an entry for each dimension of the operand, in the order of the result's. */
  final long[] permute(long[] entries) {
    return Arrays.stream(permutation()).map(from -> entries[(int) from]).toArray();
  }

  /** What has an entry for each dimension of the result, in the order of the operand's. */
  final long[] unpermute(long[] entries) {
    long[] permutation = permutation();
    long[] original = new long[entries.length];
    for (int i = 0; i < entries.length; i++) {
      original[(int) permutation[i]] = entries[i];
    }
    return original;
  }

  /** transpose(from_elements(e…)) → from_elements(e… reordered) */
  @Canonicalize
  @Nullable Value ofElements(Rewriter rewriter) {
    if (!(vector().definingOp() instanceof FromElementsOp from)) {
      return null;
    }
    long[] before = Vector.typeOf(vector()).shape();
    long[] after = Vector.typeOf(result()).shape();
    return Vector.fromElements(
        rewriter,
        result().type(),
        IntStream.range(0, from.operandCount())
            .mapToObj(n ->
                from.operandAt(
                    (int) Positions.flatten(unpermute(Positions.unflatten(n, after)), before)))
            .toList());
  }

  /**
   * transpose(broadcast(x)) → broadcast(x), if nothing moves to or past a dimension along which x
   * varies
   */
  @Canonicalize
  @Nullable Value ofBroadcast(Rewriter rewriter) {
    if (!(vector().definingOp() instanceof BroadcastOp broadcast)) {
      return null;
    }
    long[] permutation = permutation();
    List<Extent> source = Extent.of(broadcast.source().type());
    int added = permutation.length - source.size();
    long highest = -1;
    for (int i = 0; i < permutation.length; i++) {
      if (i >= added && !source.get(i - added).isUnit() && (permutation[i] != i || highest >= i)) {
        return null;
      }
      highest = Math.max(highest, permutation[i]);
    }
    return Vector.broadcast(rewriter, result().type(), broadcast.source());
  }
}
