package org.mlir4j.dialects.tensor;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.ReassociativeReshape;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A tensor with neighbouring dimensions merged or split. */
public abstract class ReassociatingOp extends Operation implements Pure, ReassociativeReshape {
  @Override
  @Operand(RankedTensorType.class)
  public abstract Value src();

  @Override
  @Property(Reassociation.Kind.class)
  public abstract Reassociation reassociation();

  @Result(RankedTensorType.class)
  public abstract Value result();

  /** The result's type. */
  public final RankedTensorType type() {
    return Tensor.typeOf(result());
  }

  @Override
  public String resultLabel(int index) {
    return expands() ? "expanded" : "collapsed";
  }

  @Override
  public boolean isRowMajor() {
    return true;
  }

  @Override
  public Value collapse(Builder builder, Value source, Reassociation groups) {
    return Tensor.collapseShape(builder, type(), source, groups);
  }

  @Override
  public Value expand(Builder builder, Value source, Reassociation groups, List<FoldResult> sizes) {
    return Tensor.expandShape(builder, type(), source, groups, sizes);
  }

  @Override
  public Value cast(Builder builder, Value source) {
    return Tensor.castTo(builder, type(), source);
  }

  @Override
  protected void verifySelf() {
    RankedTensorType from = Tensor.typeOf(src());
    reassociation().verify(this, expands() ? type() : from, expands() ? from : type());
    ShapeChecks.verifySameElements(this, from, type());
  }

  /** reshape(a constant) → the constant in the new shape */
  @Fold
  @Nullable FoldResult reshapeConstant() {
    return src().constant() instanceof DenseElementsAttr dense && type().hasStaticShape()
        ? dense.withType(type())
        : null;
  }

  /** reshape(splat(e)) → splat(e), and reshape(from_elements(e)) → from_elements(e) */
  @Canonicalize
  @Nullable Value remake(Rewriter rewriter) {
    Operation maker = src().definingOp();
    return (maker instanceof SplatOp || maker instanceof FromElementsOp)
            && type().hasStaticShape()
            && Tensor.typeOf(src()).hasStaticShape()
        ? rewriter
            .create(
                rewriter.state(maker.opName()).addOperands(maker.allOperands()).addResult(type()))
            .resultAt(0)
        : null;
  }
}
