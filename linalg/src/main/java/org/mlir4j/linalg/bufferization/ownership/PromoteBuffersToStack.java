package org.mlir4j.linalg.bufferization.ownership;

import java.util.Arrays;
import java.util.Set;
import org.mlir4j.dialects.dlti.DataLayoutSpecAttr;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.RankOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Turns small heap allocations that nothing frees, and that do not outlive their scope, into stack
 * allocations.
 */
@PassDef(value = "promote-buffers-to-stack", on = "func.func")
public record PromoteBuffersToStack(
    @Option(value = "The size of the largest buffer to promote", byDefault = "1024")
        long maxAllocSizeInBytes,
    @Option(
            value = "The highest rank of a buffer whose sizes are ranks of memrefs",
            byDefault = "1")
        int maxRankOfAllocatedMemref)
    implements Pass {
  @Override
  public void run(Operation function, PassContext context) {
    Placement placement = new Placement(function);
    Rewriter rewriter = new Rewriter(function.context());
    for (AllocOp alloc :
        placement.allocations(AllocOp.class).stream()
            .filter(each -> isSmall(each) && staysInScope(placement, each))
            .toList()) {
      OpState state =
          rewriter
              .insertBefore(alloc)
              .locateAt(alloc)
              .state("memref.alloca")
              .addOperands(alloc.dynamicSizes())
              .addOperands(alloc.symbolOperands())
              .addResults(alloc.resultTypes());
      rewriter.replace(alloc, rewriter.create(state.setAttributes(alloc.allAttributes())));
    }
  }

  private boolean isSmall(AllocOp alloc) {
    MemRefType type = MemRef.typeOf(alloc.resultAt(0));
    if (!type.hasStaticShape()) {
      return type.rank() <= maxRankOfAllocatedMemref
          && alloc.allOperands().stream().allMatch(size -> size.definingOp() instanceof RankOp);
    }
    return bitsOf(type, indexBits(alloc)) <= 8.0 * maxAllocSizeInBytes;
  }

  /** A double cannot overflow here, and is infinite for a type whose size is not known. */
  private static double bitsOf(Type type, long indexBits) {
    return switch (type) {
      case ShapedType shaped when shaped.hasStaticShape() && !VectorType.isScalable(type) ->
          Arrays.stream(shaped.shape())
              .asDoubleStream()
              .reduce(
                  shaped.elementType() instanceof BaseMemRefType
                      ? Double.POSITIVE_INFINITY
                      : bitsOf(shaped.elementType(), indexBits),
                  (a, b) -> a * b);
      case ComplexType complex -> 2 * bitsOf(complex.elementType(), indexBits);
      case IntegerType _, FloatType _ -> type.bitWidth();
      case IndexType _ -> indexBits;
      default -> Double.POSITIVE_INFINITY;
    };
  }

  private static boolean staysInScope(Placement placement, AllocOp alloc) {
    Set<Value> aliases = placement.aliases(alloc.resultAt(0));
    Block block = alloc.parentBlock();
    while (!block.parentRegion().owner().has(AutomaticAllocationScope.class)) {
      Operation owner = block.parentRegion().owner();
      if (placement.repeats(block) || owner.has(LoopLike.class) || !owner.has(RegionBranch.class)) {
        return false;
      }
      block = owner.parentBlock();
    }
    Region scope = block.parentRegion();
    return !placement.repeats(block)
        && !Placement.isFreedOrKept(aliases)
        && aliases.stream()
            .flatMap(alias -> alias.users().stream())
            .noneMatch(user ->
                user.parentRegion() == scope
                    && user.nextOp() == null
                    && user.successorCount() == 0);
  }

  private static long indexBits(Operation op) {
    for (Operation at = op; at != null; at = at.parentOp()) {
      if (at.attribute(Dlti.DATA_LAYOUT) instanceof DataLayoutSpecAttr layout
          && layout.lookup(TypeAttr.get(op.context().index())) instanceof IntegerAttr bits) {
        return bits.longValue();
      }
    }
    return Long.SIZE;
  }
}
