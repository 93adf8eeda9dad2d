package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The digits of an index in a basis. */
@Op("affine.delinearize_index")
public abstract class AffineDelinearizeIndexOp extends BasisOp {
  @Operand(value = Is.Index.class, name = "linear_index")
  public abstract Value linearIndex();

  @Override
  @Operand(value = Is.Index.class, name = "dynamic_basis")
  public abstract OperandRange dynamicBasis();

  @Override
  @Property(name = "static_basis")
  public abstract long[] staticBasis();

  @Override
  @Result(value = Is.Index.class, name = "multi_index")
  public abstract List<Value> multiIndex();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addOperand(in.resolve(in.operand(), in.context().index()));
    in.expect("into");
    parseBasis(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printBasis(out.print(' ').print(linearIndex()).print(" into "));
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    if (Arrays.stream(staticBasis()).anyMatch(size -> size <= 0 && size != ShapedType.DYNAMIC)) {
      throw error("each size of its basis must be positive");
    }
  }

  /** delinearize x into (c) → delinearize x into (4), where c is the constant 4 */
  @Fold
  boolean constantSizes() {
    return inlineConstantSizes();
  }

  /** delinearize x into one digit → x */
  @Fold
  @Nullable List<Value> oneDigit() {
    return resultCount() == 1 ? List.of(linearIndex()) : null;
  }

  /** delinearize 23 into (10) → 2, 3 */
  @Fold
  @Nullable List<Attribute> evaluate() {
    Long constant = linearIndex().constantLong();
    if (constant == null || resultCount() == 0 || !dynamicBasis().isEmpty()) {
      return null;
    }
    long[] sizes = staticBasis();
    long rest = constant;
    List<Attribute> digits = new ArrayList<>();
    for (int i = sizes.length - 1; digits.size() < resultCount() - 1; i--) {
      digits.add(IntegerAttr.get(context().index(), Math.floorMod(rest, sizes[i])));
      rest = Math.floorDiv(rest, sizes[i]);
    }
    digits.add(IntegerAttr.get(context().index(), rest));
    return digits.reversed();
  }

  /** delinearize (linearize disjoint [a, b] by (m, n)) into (k, n) → delinearize a into (k), b */
  @Canonicalize
  @Nullable List<Value> cancelCommonTail(Rewriter rewriter) {
    if (!(linearIndex().definingOp() instanceof AffineLinearizeIndexOp join && join.disjoint())) {
      return null;
    }
    List<FoldResult> mine = basis().reversed();
    List<FoldResult> theirs = join.basis().reversed();
    int common = 0;
    while (common < mine.size()
        && common < theirs.size()
        && mine.get(common) == theirs.get(common)) {
      common++;
    }
    if (common == 0) {
      return null;
    }
    List<Value> results = leadingDigits(rewriter, join, common, common);
    results.addAll(
        join.multiIndex().subList(join.multiIndex().size() - common, join.multiIndex().size()));
    return results;
  }

  /** delinearize x into (a, 1, b) → p, 0, q, where (p, q) = delinearize x into (a, b) */
  @Canonicalize
  @Nullable List<Value> dropUnitSizes(Rewriter rewriter) {
    List<@Nullable FoldResult> sizes = paddedBasis();
    List<@Nullable FoldResult> kept = new ArrayList<>(sizes);
    if (!kept.removeIf(BasisOp::isUnit)) {
      return null;
    }
    Value zero = Arith.constantIndex(rewriter, 0);
    Iterator<Value> digits = Affine.delinearize(rewriter, linearIndex(), kept).iterator();
    List<Value> results = new ArrayList<>();
    for (FoldResult size : sizes) {
      results.add(isUnit(size) ? zero : digits.next());
    }
    return results;
  }

  /**
   * delinearize (linearize disjoint [a, b] by (m, 8)) into (k, 2, 4) → delinearize a into (k),
   * delinearize b into (2, 4)
   */
  @Canonicalize
  @Nullable List<Value> splitLastInput(Rewriter rewriter) {
    if (!(linearIndex().definingOp() instanceof AffineLinearizeIndexOp join
        && join.disjoint()
        && join.staticBasis().length > 0)) {
      return null;
    }
    long rest = join.staticBasis()[join.staticBasis().length - 1];
    long[] sizes = staticBasis();
    int first = sizes.length;
    while (rest > 1 && first > 0 && sizes[first - 1] > 0 && rest % sizes[first - 1] == 0) {
      rest /= sizes[--first];
    }
    int digits = sizes.length - first;
    if (rest != 1 || digits < 2) {
      return null;
    }
    List<Value> results = leadingDigits(rewriter, join, 1, digits);
    results.addAll(
        Affine.delinearize(
            rewriter, join.multiIndex().getLast(), basis().subList(first, sizes.length)));
    return results;
  }

  /**
   * This op's digits but the last few, from the inputs of the op that it undoes but the last few.
   */
  private List<Value> leadingDigits(
      Rewriter rewriter, AffineLinearizeIndexOp join, int inputsLeftOut, int digitsLeftOut) {
    int inputs = join.multiIndex().size() - inputsLeftOut;
    if (digitsLeftOut == resultCount()) {
      return new ArrayList<>();
    }
    Value head =
        Affine.linearize(
            rewriter,
            join.multiIndex().subList(0, inputs),
            join.paddedBasis().subList(0, inputs),
            true);
    return new ArrayList<>(
        Affine.delinearize(
            rewriter, head, paddedBasis().subList(0, resultCount() - digitsLeftOut)));
  }
}
