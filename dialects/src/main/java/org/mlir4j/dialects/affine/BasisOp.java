package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.ShapedType;

/**
 * A conversion between an index and its digits in a mixed-radix basis, the most significant first.
 * The size of the first digit, the outer bound, may be left out.
 */
public abstract class BasisOp extends Operation implements Pure {
  /** The sizes that are not constants. */
  public abstract OperandRange dynamicBasis();

  /** Each size, with {@link ShapedType#DYNAMIC} for those in {@link #dynamicBasis()}. */
  public abstract long[] staticBasis();

  /** The digits. */
  public abstract List<Value> multiIndex();

  /** Whether the first digit has a size. */
  public final boolean hasOuterBound() {
    return staticBasis().length == multiIndex().size();
  }

  /** Each size that is written. */
  public final List<FoldResult> basis() {
    return MixedValues.of(context(), staticBasis(), dynamicBasis());
  }

  /** The size of each digit; null for an outer bound that is left out. */
  final List<@Nullable FoldResult> paddedBasis() {
    List<@Nullable FoldResult> sizes = new ArrayList<>(basis());
    if (!hasOuterBound()) {
      sizes.addFirst(null);
    }
    return sizes;
  }

  /** What one of each digit is worth, if those are constants that do not overflow. */
  final long @Nullable [] staticStrides() {
    long[] sizes = staticBasis();
    long[] strides = new long[multiIndex().size()];
    OptionalLong stride = OptionalLong.of(1);
    for (int i = strides.length - 1, next = sizes.length - 1; i >= 0; i--, next--) {
      if (stride.isEmpty() || !dynamicBasis().isEmpty()) {
        return null;
      }
      strides[i] = stride.getAsLong();
      stride = i == 0 ? stride : AffineExpr.Kind.MUL.apply(strides[i], sizes[next]);
    }
    return strides;
  }

  /** Takes {@code (4, %n)}, the attributes and the result types. */
  static void parseBasis(OpParser in, OpState state) {
    List<ValueName> dynamic = new ArrayList<>();
    state
        .setProperty("static_basis", DynamicIndexList.read(in, '(', dynamic, ')'))
        .addOperands(in.resolve(dynamic, in.context().index()));
    in.attributes(state);
    in.expect(':');
    state.addResults(in.atType() ? in.types() : List.of());
  }

  final void printBasis(OpPrinter out) {
    DynamicIndexList.write(out, '(', staticBasis(), dynamicBasis(), ')');
    out.printAttributes(this, "static_basis", "disjoint", "operandSegmentSizes")
        .print(" : ")
        .printTypesOf(allResults());
  }

  @Override
  protected void verifySelf() {
    long[] sizes = staticBasis();
    int digits = multiIndex().size();
    if (digits != sizes.length && digits != sizes.length + 1) {
      throw error(
          "a basis of %s size(s) is for as many indices or one more, not for %s",
          sizes.length, digits);
    }
    MixedValues.verify(this, "sizes", sizes.length, sizes, dynamicBasis());
  }

  /**
   * Moves the sizes that are positive constants into {@link #staticBasis()}, and says whether there
   * were any.
   */
  final boolean inlineConstantSizes() {
    List<FoldResult> sizes =
        MixedValues.anyConstant(dynamicBasis())
            ? MixedValues.constified(basis(), size -> size > 0)
            : null;
    if (sizes == null || sizes.equals(basis())) {
      return false;
    }
    setAttribute("static_basis", DenseArrayAttr.get(context().i64(), MixedValues.statics(sizes)));
    dynamicBasis().assign(MixedValues.dynamics(sizes));
    return true;
  }

  static boolean isUnit(@Nullable FoldResult size) {
    return size != null && size.isOne();
  }
}
