package org.mlir4j.linalg.bufferization.models;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.tensor.CastOp;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.InsertSliceOp;
import org.mlir4j.dialects.tensor.ParallelInsertSliceOp;
import org.mlir4j.dialects.tensor.ReshapeOp;
import org.mlir4j.dialects.tensor.SliceInsertionOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.bufferization.oneshot.Alias;
import org.mlir4j.linalg.bufferization.oneshot.BufferRewriter;
import org.mlir4j.linalg.bufferization.oneshot.BufferTypes;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.linalg.bufferization.oneshot.Insertion;
import org.mlir4j.linalg.bufferization.oneshot.TensorFlow;
import org.mlir4j.schema.Attach;

/** The ops of the tensor dialect that become views. */
public final class ViewModels {
  private ViewModels() {}

  /** tensor.cast → memref.cast */
  @Attach
  public record Conversion(CastOp op) implements Viewing {
    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return source instanceof MemRefType ranked && result.hasRank()
          ? ranked.withShape(result.shape())
          : BufferTypes.anyLayout(result, source.memorySpace());
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      return MemRef.castTo(rewriter, type, source);
    }
  }

  /** tensor.expand_shape → memref.expand_shape */
  @Attach
  public record Expansion(ExpandShapeOp op) implements Viewing {
    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return org.mlir4j.dialects.memref.ExpandShapeOp.typeFor(
          strided(op, source), op.reassociation(), result.shape());
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      return MemRef.expandShape(rewriter, type, source, op.reassociation(), op.expandedSizes());
    }
  }

  /** tensor.collapse_shape → memref.collapse_shape, of a copy if the strides may have gaps */
  @Attach
  public record Collapse(CollapseShapeOp op) implements Viewing {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return true;
    }

    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return hasNoGaps((MemRefType) source)
          ? requireNonNull(
              org.mlir4j.dialects.memref.CollapseShapeOp.typeFor(
                  (MemRefType) source, op.reassociation()))
          : BufferTypes.rowMajor(result, source.memorySpace());
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      MemRefType from = MemRef.typeOf(source);
      if (op.reassociation().size() == 0 && !from.hasStaticShape()) {
        // Only a tensor may leave it to run time that all its sizes are 1.
        long[] ones = new long[from.rank()];
        Arrays.fill(ones, 1);
        return view(rewriter, type, MemRef.castTo(rewriter, from.withShape(ones), source));
      }
      return MemRef.collapseShape(
          rewriter,
          type,
          hasNoGaps(MemRef.typeOf(source)) ? source : rowMajorCopy(rewriter, source),
          op.reassociation());
    }

    private boolean hasNoGaps(MemRefType source) {
      StridedLayoutAttr layout = source.strided();
      return source.hasIdentityLayout()
          || (layout != null
              && op.reassociation().groups().stream()
                  .allMatch(group -> hasNoGaps(source, layout, group)));
    }

    private static boolean hasNoGaps(
        MemRefType source, StridedLayoutAttr layout, List<Integer> group) {
      int last = group.size() - 1;
      while (last > 0 && source.size(group.get(last)) == 1) {
        last--;
      }
      long expected = layout.stride(group.get(last));
      for (int i = group.size() - 1; i > 0; i--) {
        expected = ShapedType.times(expected, source.size(group.get(i)));
        long stride = layout.stride(group.get(i - 1));
        if (expected == ShapedType.DYNAMIC
            || stride == ShapedType.DYNAMIC
            || (stride != expected && source.size(group.get(i - 1)) != 1)) {
          return false;
        }
      }
      return true;
    }
  }

  /** tensor.reshape → memref.reshape, of a copy unless the source is row-major */
  @Attach
  public record Reshape(ReshapeOp op) implements Viewing {
    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return BufferTypes.rowMajor(result, source.memorySpace());
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      Value shape = rewriter.buffer(op.shape());
      return MemRef.reshape(
          rewriter,
          type,
          source.type() instanceof MemRefType ranked && !ranked.hasIdentityLayout()
              ? rowMajorCopy(rewriter, source)
              : source,
          shape);
    }
  }

  /** extract_slice → subview */
  @Attach
  public record Extraction(ExtractSliceOp op) implements Viewing {
    @Override
    public List<Alias> aliases(Use operand, TensorFlow flow) {
      return List.of(Alias.overlap(op.result()));
    }

    @Override
    public BaseMemRefType viewType(BaseMemRefType source, ShapedType result) {
      return subviewType(op, source, result);
    }

    @Override
    public Value view(BufferRewriter rewriter, BaseMemRefType type, Value source) {
      return MemRef.subview(rewriter, (MemRefType) type, source, op.slice());
    }
  }

  /** insert_slice → a copy to a subview */
  @Attach({InsertSliceOp.class, ParallelInsertSliceOp.class})
  public record SliceInsertion(SliceInsertionOp op) implements Bufferizable, Insertion {
    @Override
    public boolean reads(Use operand, TensorFlow flow) {
      return operand == inserted() || !op.slice().covers(Tensor.typeOf(op.dest()));
    }

    @Override
    public boolean writes(Use operand, TensorFlow flow) {
      return operand == target();
    }

    @Override
    public boolean mustStayInPlace(Use operand) {
      return op instanceof ParallelInsertSliceOp && operand == target();
    }

    @Override
    public boolean isOverwrittenPart(Value value) {
      return value.definingOp() instanceof ExtractSliceOp taken
          && taken.source() == op.dest()
          && taken.slice().isSameAs(op.slice());
    }

    @Override
    public Value overwrittenPart(Builder builder) {
      return Tensor.extractSlice(builder, op.source().type(), op.dest(), op.slice());
    }

    @Override
    public void bufferize(BufferRewriter rewriter) {
      if (op instanceof ParallelInsertSliceOp) {
        rewriter.insertBefore(op.parentRegion().owner());
      }
      Value whole = rewriter.buffer(op.dest());
      Value part =
          MemRef.subview(
              rewriter,
              subviewType(op, (BaseMemRefType) whole.type(), (ShapedType) op.source().type()),
              whole,
              op.slice());
      MemRef.copy(rewriter, rewriter.buffer(op.source()), part);
      rewriter.replace(op, Collections.nCopies(op.resultCount(), whole));
    }
  }

  private static MemRefType subviewType(SliceLike sliced, BaseMemRefType source, ShapedType part) {
    long[] sizes = sliced.staticSizes();
    BitSet dropped = new BitSet();
    for (int i = 0, kept = 0; i < sizes.length; i++) {
      dropped.set(i, kept == part.rank() || sizes[i] != part.size(kept));
      kept += dropped.get(i) ? 0 : 1;
    }
    return SubViewOp.typeFor(strided(sliced.op(), source), sliced.slice(), dropped);
  }

  private static MemRefType strided(Operation op, BaseMemRefType buffer) {
    if (((MemRefType) buffer).strided() == null) {
      throw op.error("it needs a buffer with strides, not %s", buffer);
    }
    return (MemRefType) buffer;
  }

  private static Value rowMajorCopy(BufferRewriter rewriter, Value buffer) {
    return rewriter.copy(MemRef.typeOf(buffer).withLayout(null), buffer);
  }
}
