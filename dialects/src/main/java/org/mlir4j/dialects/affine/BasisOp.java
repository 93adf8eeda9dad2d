package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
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
    List<FoldResult> sizes = new ArrayList<>();
    Iterator<Value> dynamic = dynamicBasis().iterator();
    for (long size : staticBasis()) {
      sizes.add(
          size == ShapedType.DYNAMIC ? dynamic.next() : IntegerAttr.get(context().index(), size));
    }
    return sizes;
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

  static long[] staticPart(List<? extends @Nullable FoldResult> basis) {
    return basis.stream()
        .filter(Objects::nonNull)
        .mapToLong(size ->
            size instanceof IntegerAttr constant ? constant.longValue() : ShapedType.DYNAMIC)
        .toArray();
  }

  static List<Value> dynamicPart(List<? extends @Nullable FoldResult> basis) {
    return basis.stream().filter(Value.class::isInstance).map(Value.class::cast).toList();
  }

  /** Takes {@code (4, %n)}, the attributes and the result types. */
  static void parseBasis(OpParser in, OpState state) {
    List<FoldResult> basis =
        in.delimited(
            '(',
            () ->
                in.atOperand()
                    ? in.resolve(in.operand(), in.context().index())
                    : IntegerAttr.get(in.context().index(), in.integer()),
            ')');
    state.addOperands(dynamicPart(basis)).setProperty("static_basis", staticPart(basis));
    in.attributes(state);
    in.expect(':');
    state.addResults(in.atType() ? in.types() : List.of());
  }

  final void printBasis(OpPrinter out) {
    out.print('(')
        .printSeparated(
            basis(),
            size -> {
              if (size instanceof Value value) {
                out.print(value);
              } else {
                out.printWithoutType((Attribute) size);
              }
            });
    out.print(')')
        .printAttributes(this, "static_basis", "disjoint", "operandSegmentSizes")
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
    if (Arrays.stream(sizes).filter(size -> size == ShapedType.DYNAMIC).count()
        != dynamicBasis().size()) {
      throw error("its basis does not have %s dynamic size(s)", dynamicBasis().size());
    }
  }

  /**
   * Moves the sizes that are positive constants into {@link #staticBasis()}, and says whether there
   * were any.
   */
  final boolean inlineConstantSizes() {
    if (dynamicBasis().stream().noneMatch(BasisOp::isPositiveConstant)) {
      return false;
    }
    List<FoldResult> sizes = basis();
    sizes.replaceAll(size -> isPositiveConstant(size) ? requireNonNull(size.constant()) : size);
    setAttribute("static_basis", DenseArrayAttr.get(context().i64(), staticPart(sizes)));
    dynamicBasis().assign(dynamicPart(sizes));
    return true;
  }

  private static boolean isPositiveConstant(FoldResult size) {
    return Objects.requireNonNullElse(size.constantLong(), 0L) > 0;
  }

  static boolean isUnit(@Nullable FoldResult size) {
    return size != null && size.isOne();
  }
}
