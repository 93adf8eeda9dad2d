package org.mlir4j.linalg.bufferization.models;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.ConstantOp;
import org.mlir4j.dialects.arith.IndexCastOp;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the arith dialect that make or pass on whole tensors. */
public final class ArithModels {
  private ArithModels() {}

  /** constant → get_global */
  @Attach
  public record Constant(ConstantOp op) implements Bufferizable {
    @Override
    public boolean isWritable(Value own, TensorFlow flow) {
      return false;
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      rewriter.replace(
          op,
          rewriter.constant(rewriter.typeOf(op.resultAt(0)), requireNonNull(op.constantValue())));
    }
  }

  /** index_cast of a tensor → index_cast of its buffer */
  @Attach
  public record IndexCast(IndexCastOp op) implements Viewing {
    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return (BaseMemRefType) source.withElementType(result.elementType());
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      return Arith.indexCast(rewriter, type, source);
    }
  }

  /** select of tensors → select of buffers */
  @Attach
  public record Select(SelectOp op) implements Bufferizable {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return false;
    }

    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      if (operand.index() == 0) {
        throw op.error(
            "with a tensor as condition it has no form on memrefs; run convert-elementwise-to-linalg first");
      }
      return List.of(Alias.choice(op.resultAt(0)));
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      Type type = rewriter.typeOf(op.resultAt(0));
      List<Value> choices =
          rewriter.buffersOfTypes(List.of(op.trueValue(), op.falseValue()), List.of(type, type));
      rewriter.replace(op, Arith.select(rewriter, op.condition(), choices.get(0), choices.get(1)));
    }
  }
}
