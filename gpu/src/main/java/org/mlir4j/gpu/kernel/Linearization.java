package org.mlir4j.gpu.kernel;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.MemorySpaceCastOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.launch.Views;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Makes a kernel reach its flat buffers by one index, and not through views: SPIR-V has no others.
 */
final class Linearization {
  private Linearization() {}

  /** A buffer of a fixed shape as a view of a flat one, which the function makes. */
  static Value shaped(Builder builder, MemRefType type, Function<MemRefType, Value> make) {
    Value flat = make.apply(type.withShape(type.elementCount()));
    Context context = builder.context();
    return type.rank() == 1
        ? flat
        : MemRef.reinterpretCast(
            builder,
            type,
            flat,
            new Slice(
                List.of(MixedValues.index(context, 0)),
                MixedValues.of(context, type.shape(), List.of()),
                MixedValues.of(context, requireNonNull(type.strided()).strides(), List.of())));
  }

  static void run(GPUModuleOp module) {
    for (AllocaOp op : module.findAll(AllocaOp.class)) {
      MemRefType type = MemRef.typeOf(op.resultAt(0));
      if (type.hasStaticShape() && type.hasIdentityLayout() && type.rank() != 1) {
        Builder builder = Builder.before(op).locateAt(op);
        new Rewriter(op.context())
            .replace(op, shaped(builder, type, flat -> MemRef.alloca(builder, flat)));
      }
    }
    module.findAll(Operation.class).forEach(Linearization::rewrite);
    Pipeline.parse(
            "expand-strided-metadata,lower-affine,canonicalize,cse,loop-invariant-code-motion")
        .run(module);
  }

  /** access view[i, j] → access flat[offset + i * stride0 + j * stride1] */
  private static void rewrite(Operation op) {
    int position =
        switch (op) {
          case LoadOp _, GenericAtomicRMWOp _ -> 0;
          case StoreOp _, AtomicRMWOp _ -> 1;
          case org.mlir4j.dialects.vector.LoadOp load when isRow(load.resultAt(0)) -> 0;
          case org.mlir4j.dialects.vector.StoreOp store when isRow(store.operandAt(0)) -> 1;
          default -> -1;
        };
    Value flat = position < 0 ? null : flatOf(op.operandAt(position));
    if (flat == null || flat == op.operandAt(position)) {
      return;
    }
    Builder builder = Builder.before(op).locateAt(op);
    Slice layout = layoutOf(builder, op.operandAt(position));
    Index linear =
        IntStream.range(0, layout.strides().size())
            .mapToObj(d ->
                new Index(builder, op.operandAt(position + 1 + d))
                    .times(new Index(builder, layout.strides().get(d))))
            .reduce(new Index(builder, layout.offsets().getFirst()), Index::plus);
    op.setAllOperands(
        Stream.concat(op.allOperands().stream().limit(position), Stream.of(flat, linear.value()))
            .toList());
  }

  /** Most views are those that outlining made, which state their layouts. */
  private static Slice layoutOf(Builder builder, Value view) {
    return view.definingOp() instanceof ReinterpretCastOp cast
        ? cast.layout()
        : MemRef.extractStridedMetadata(builder, view).layout();
  }

  private static boolean isRow(Value vector) {
    return ((VectorType) vector.type()).rank() == 1;
  }

  /** Null unless the memref shows a buffer of one dimension, and as the same elements. */
  private static @Nullable Value flatOf(Value memref) {
    Value source =
        Views.follow(
            memref,
            view ->
                view.definingOp() instanceof ViewOp
                    || view.definingOp() instanceof MemorySpaceCastOp);
    return source.type() instanceof MemRefType type
            && type.rank() == 1
            && type.hasIdentityLayout()
            && type.elementType() == memref.type().elementOrSelf()
            && MemRef.typeOf(memref).strided() != null
            && isWhole(source)
        ? source
        : null;
  }

  private static boolean isWhole(Value source) {
    return source.definingOp() instanceof AllocaOp
        || (source instanceof BlockArgument
            && source.parentBlock().parentOp() instanceof GPUFuncOp);
  }
}
