package org.mlir4j.dialects.tensor;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.IndexCastOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** One element. */
@Op("tensor.extract")
@Format("$tensor `[` $indices `]` attr-dict `:` type($tensor)")
public abstract class ExtractOp extends Operation implements Pure {
  @Operand(RankedTensorType.class)
  public abstract Value tensor();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Result(label = "extracted")
  @TypeOf(value = "tensor", by = By.ElementType.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyIndexCount(this, Tensor.typeOf(tensor()), operandCount() - 1);
  }

  /** extract(a constant, constants) or extract(dense<c>, i) → that element */
  @Fold
  @Nullable FoldResult readConstant() {
    Attribute constant = tensor().constant();
    if (constant instanceof DenseElementsAttr dense && dense.elementCount() > 0) {
      long position = dense.isSplat() ? 0 : Shapes.position(dense.type(), indices());
      return position < 0 ? null : dense.elementAt(position);
    }
    return constant instanceof SparseElementsAttr sparse
            && sparse.values() instanceof DenseElementsAttr values
            && Shapes.position(sparse.type(), indices()) >= 0
        ? readSparse(sparse.indices(), values)
        : null;
  }

  private Attribute readSparse(DenseElementsAttr places, DenseElementsAttr values) {
    int rank = indices().size();
    long[] wanted = MixedValues.statics(MixedValues.constified(indices()));
    for (long entry = 0; entry < values.elementCount(); entry++) {
      long start = entry * rank;
      if (IntStream.range(0, rank)
          .allMatch(i -> places.integerAt(start + i).longValue() == wanted[i])) {
        return values.elementAt(entry);
      }
    }
    Type element = result().type();
    return DenseElementsAttr.ofBytes(
            RankedTensorType.get(element),
            ByteBuffer.allocate(DenseElementsAttr.elementBytes(element)))
        .elementAt(0);
  }

  /** extract(from_elements(a, b), 1) → b */
  @Fold
  @Nullable Value readOperand() {
    if (!(tensor().definingOp() instanceof FromElementsOp made)) {
      return null;
    }
    long position = Shapes.position(Tensor.typeOf(tensor()), indices());
    return position < 0 ? null : made.operandAt((int) position);
  }

  /** extract(insert(e, x, c), c) → e */
  @Fold
  @Nullable Value readInserted() {
    return tensor().definingOp() instanceof InsertOp insert
            && MixedValues.same(insert.indices(), indices())
            && indices().stream().allMatch(index -> index.constant() != null)
        ? insert.scalar()
        : null;
  }

  /** extract(cast(x), i) → extract(x, i) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    return tensor().definingOp() instanceof CastOp cast
            && cast.source() != tensor()
            && cast.source().type() instanceof RankedTensorType
        ? Tensor.extract(rewriter, cast.source(), indices())
        : null;
  }

  /** extract(index_cast(x), i) → index_cast(extract(x, i)) */
  @Canonicalize
  @Nullable Value castAfterwards(Rewriter rewriter) {
    return tensor().definingOp() instanceof IndexCastOp cast
            && cast.operandAt(0).type() instanceof RankedTensorType
        ? Arith.indexCast(
            rewriter, result().type(), Tensor.extract(rewriter, cast.operandAt(0), indices()))
        : null;
  }

  /** extract(generate { f }, i) → f(i), if f touches no memory */
  @Canonicalize
  @Nullable Value computeGenerated(Rewriter rewriter) {
    if (!(tensor().definingOp() instanceof GenerateOp generate)
        || generate.body().contains(parentRegion())
        || !Effects.isFree(generate)) {
      return null;
    }
    Block body = generate.body().entry();
    Cloner cloner = new Cloner().map(body.arguments(), indices());
    for (Operation op : body) {
      if (op != body.terminator()) {
        rewriter.clone(op, cloner);
      }
    }
    return cloner.get(body.terminator().operandAt(0));
  }
}
