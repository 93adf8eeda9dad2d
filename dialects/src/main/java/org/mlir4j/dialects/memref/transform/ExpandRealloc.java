package org.mlir4j.dialects.memref.transform;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.ReallocOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Turns each memref.realloc into a test of the size, and an allocation and a copy if it grows. */
@PassDef("expand-realloc")
public record ExpandRealloc(
    @Option(value = "Free the old buffer after copying it", byDefault = "true")
        boolean emitDeallocs)
    implements Lowering, LocalPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof ReallocOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "scf", "arith");
  }

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    List<ReallocOp> reallocs = piece.findAll(ReallocOp.class);
    for (ReallocOp realloc : reallocs) {
      rewriter.replace(realloc, expand(realloc, rewriter.insertBefore(realloc).locateAt(realloc)));
    }
    return !reallocs.isEmpty();
  }

  private List<Value> expand(ReallocOp realloc, Builder builder) {
    Value old = realloc.source();
    MemRefType type = MemRef.typeOf(realloc.result());
    List<Value> dynamicSize = realloc.allOperands().subList(1, realloc.operandCount());
    FoldResult oldSize =
        MemRef.typeOf(old).isDynamic(0)
            ? MemRef.dim(builder, old, 0)
            : MixedValues.index(builder.context(), MemRef.typeOf(old).size(0));
    FoldResult newSize = MixedValues.of(builder.context(), type.shape(), dynamicSize).getFirst();
    if (newSize instanceof IntegerAttr after
        && (after.longValue() == 0
            || (oldSize instanceof IntegerAttr before && after.longValue() < before.longValue()))) {
      // The branch that grows would not even be valid.
      return List.of(MemRef.reinterpretCast(builder, type, old, prefix(builder, newSize)));
    }
    Value grows =
        Arith.cmpi(
            builder,
            CmpIPredicate.ULT,
            MixedValues.value(builder, oldSize),
            MixedValues.value(builder, newSize));
    return Scf.ifThenElse(
        builder,
        grows,
        then -> {
          Value larger = MemRef.alloc(then, type, dynamicSize, List.of(), realloc.alignment());
          MemRef.copy(then, old, MemRef.subview(then, larger, prefix(then, oldSize)));
          if (emitDeallocs) {
            MemRef.dealloc(then, old);
          }
          return List.of(larger);
        },
        otherwise ->
            List.of(MemRef.reinterpretCast(otherwise, type, old, prefix(otherwise, newSize))));
  }

  private static Slice prefix(Builder builder, FoldResult size) {
    return Slice.prefix(builder.context(), List.of(size));
  }
}
