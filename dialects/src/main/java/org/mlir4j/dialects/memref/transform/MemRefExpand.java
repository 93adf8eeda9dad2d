package org.mlir4j.dialects.memref.transform;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.ReshapeOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.PassDef;

/** Turns each memref.reshape to a known rank into a memref.reinterpret_cast. */
@PassDef("memref-expand")
public record MemRefExpand() implements Lowering, LocalPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof ReshapeOp && op.resultAt(0).type() instanceof MemRefType;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "arith");
  }

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    boolean changed = false;
    for (ReshapeOp reshape : piece.findAll(ReshapeOp.class)) {
      changed |=
          removes(reshape)
              && rewriter.replace(
                  reshape, expand(reshape, rewriter.insertBefore(reshape).locateAt(reshape)));
    }
    return changed;
  }

  private static Value expand(ReshapeOp reshape, Builder builder) {
    Context context = builder.context();
    MemRefType type = MemRef.typeOf(reshape.result());
    FoldResult[] sizes = new FoldResult[type.rank()];
    FoldResult[] strides = new FoldResult[type.rank()];
    FoldResult stride = MixedValues.index(context, 1);
    for (int i = type.rank() - 1; i >= 0; i--) {
      sizes[i] =
          type.isDynamic(i)
              ? reshape.readSize(builder, Arith.constantIndex(builder, i))
              : MixedValues.index(context, type.size(i));
      strides[i] = stride;
      if (i > 0) {
        stride =
            stride instanceof IntegerAttr known && !type.isDynamic(i)
                ? MixedValues.index(context, known.longValue() * type.size(i))
                : Arith.muli(
                    builder,
                    MixedValues.value(builder, stride),
                    MixedValues.value(builder, sizes[i]));
      }
    }
    return MemRef.reinterpretCast(
        builder,
        type,
        reshape.source(),
        new Slice(List.of(MixedValues.index(context, 0)), List.of(sizes), List.of(strides)));
  }
}
