package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The index that has these digits in a basis. */
@Op("affine.linearize_index")
public abstract class AffineLinearizeIndexOp extends BasisOp {
  @Override
  @Operand(value = Is.Index.class, name = "multi_index")
  public abstract OperandRange multiIndex();

  @Override
  @Operand(value = Is.Index.class, name = "dynamic_basis")
  public abstract OperandRange dynamicBasis();

  @Override
  @Property(name = "static_basis")
  public abstract long[] staticBasis();

  /** Whether each digit is promised to lie below its size, and not below 0. */
  @Property(value = UnitOrFalse.class, byDefault = "false", inline = true)
  public abstract boolean disjoint();

  @Result(value = Is.Index.class, name = "linear_index")
  public abstract Value linearIndex();

  /** A flag that the generic form shows as {@code false} when it is not set. */
  static final class UnitOrFalse extends AttributeKind<Boolean> {
    UnitOrFalse() {
      super("a unit attribute, true or false");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof UnitAttr || new As.Bool().accepts(stored);
    }

    @Override
    public Boolean decode(Attribute stored) {
      return !stored.isZero();
    }

    @Override
    public Attribute encode(Context context, Boolean value) {
      return value ? UnitAttr.get(context) : IntegerAttr.ofBool(context, false);
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state
        .setProperty("disjoint", in.accept("disjoint"))
        .addOperands(in.resolve(in.operands('[', ']'), in.context().index()));
    in.expect("by");
    parseBasis(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printBasis(
        out.print(disjoint() ? " disjoint [" : " [").printValues(multiIndex()).print("] by "));
  }

  /** linearize xs by (c) → linearize xs by (4), where c is the constant 4 */
  @Fold
  boolean constantSizes() {
    return inlineConstantSizes();
  }

  /** linearize [x] → x, and linearize [2, 3] by (10) → 23 */
  @Fold
  @Nullable FoldResult evaluate() {
    if (multiIndex().size() == 1) {
      return multiIndex().getFirst();
    }
    long[] strides = staticStrides();
    long sum = 0;
    for (int i = 0; i < multiIndex().size(); i++) {
      Long digit = multiIndex().get(i).constantLong();
      if (digit == null || strides == null) {
        return null;
      }
      sum += digit * strides[i];
    }
    return IntegerAttr.get(context().index(), sum);
  }

  /**
   * linearize [a, p, q] by (k, m, n) → linearize [a, x] by (k, m * n), where (p, q) = delinearize x
   * into (m, n)
   */
  @Canonicalize
  boolean mergeDelinearized(Rewriter rewriter) {
    return DigitRun.mergeAll(this, rewriter);
  }

  /** linearize [0, a, b] by (k, m, n) → linearize [a, b] by (m, n) */
  @Canonicalize
  @Nullable Value dropLeadingZero(Rewriter rewriter) {
    int digits = multiIndex().size();
    return digits > 1 && multiIndex().getFirst().isZero()
        ? Affine.linearize(
            rewriter, multiIndex().subList(1, digits), paddedBasis().subList(1, digits), disjoint())
        : null;
  }

  /** linearize [a, z, b] by (m, 1, n) → linearize [a, b] by (m, n), where z is known to be 0 */
  @Canonicalize
  @Nullable Value dropUnitSizes(Rewriter rewriter) {
    List<@Nullable FoldResult> sizes = paddedBasis();
    List<@Nullable FoldResult> keptSizes = new ArrayList<>();
    List<Value> keptDigits = new ArrayList<>();
    for (int i = 0; i < sizes.size(); i++) {
      if (!isUnit(sizes.get(i)) || !(disjoint() || multiIndex().get(i).isZero())) {
        keptSizes.add(sizes.get(i));
        keptDigits.add(multiIndex().get(i));
      }
    }
    return keptSizes.size() == sizes.size()
        ? null
        : Affine.linearize(rewriter, keptDigits, keptSizes, disjoint());
  }
}
