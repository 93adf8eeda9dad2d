package org.mlir4j.linalg.bufferization.ownership;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.CloneOp;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns bufferization.clone and bufferization.dealloc into memref ops. */
@PassDef("convert-bufferization-to-memref")
public record BufferizationToMemRef() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof CloneOp || op instanceof DeallocOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "scf", "arith");
  }

  @Override
  public void run(Operation op, PassContext context) {
    op.findAll(CloneOp.class).forEach(BufferizationToMemRef::lower);
    new LowerDeallocations().run(op, context);
  }

  /** clone(x) → y = alloc(sizes of x); copy(x, y) */
  static void lower(CloneOp clone) {
    Rewriter rewriter = new Rewriter(clone.context());
    rewriter.insertBefore(clone).locateAt(clone);
    Value copy =
        clone.output().type() instanceof MemRefType type
            ? allocateRanked(rewriter, clone, type)
            : allocateUnranked(rewriter, clone);
    MemRef.copy(rewriter, clone.input(), copy);
    rewriter.replace(clone, copy);
  }

  private static Value allocateRanked(Builder builder, CloneOp clone, MemRefType type) {
    MemRefType plain = MemRefType.get(type.elementType(), type.shape(), null, type.memorySpace());
    if (plain != type && !org.mlir4j.dialects.memref.CastOp.isValid(plain, type)) {
      throw clone.error("a new buffer cannot have the layout of %s", type);
    }
    List<Value> sizes = Bufferization.dynamicSizes(builder, type, clone.input());
    return MemRef.castTo(builder, type, MemRef.alloc(builder, plain, sizes, List.of()));
  }

  private static Value allocateUnranked(Builder builder, CloneOp clone) {
    BaseMemRefType type = (BaseMemRefType) clone.output().type();
    Value zero = Arith.constantIndex(builder, 0);
    Value one = Arith.constantIndex(builder, 1);
    Value rank = MemRef.rank(builder, clone.input());
    Value shape = MemRef.alloca(builder, MemRefType.get(rank.type(), ShapedType.DYNAMIC), rank);
    Value count =
        Scf.forLoop(
                builder,
                zero,
                rank,
                one,
                List.of(one),
                (body, i, product) -> {
                  Value size = MemRef.dim(body, clone.input(), i);
                  MemRef.store(body, size, shape, i);
                  return List.of(Arith.muli(body, product.getFirst(), size));
                })
            .getFirst();
    MemRefType flat =
        MemRefType.get(
            type.elementType(), new long[] {ShapedType.DYNAMIC}, null, type.memorySpace());
    return MemRef.reshape(builder, type, MemRef.alloc(builder, flat, count), shape);
  }
}
