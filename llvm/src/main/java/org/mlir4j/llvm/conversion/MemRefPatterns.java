package org.mlir4j.llvm.conversion;

import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.AllocaScopeOp;
import org.mlir4j.dialects.memref.AssumeAlignmentOp;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.dialects.memref.DistinctObjectsOp;
import org.mlir4j.dialects.memref.DmaStartOp;
import org.mlir4j.dialects.memref.DmaWaitOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemorySpaceCastOp;
import org.mlir4j.dialects.memref.PrefetchOp;
import org.mlir4j.dialects.memref.RankOp;
import org.mlir4j.dialects.memref.ReallocOp;
import org.mlir4j.dialects.memref.ReassociatingOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.ReshapeOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.memref.TransposeOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Attach;

/** Lowers the memref dialect. */
@Attach(AllocOp.class)
public record MemRefPatterns(Operation op) implements LowersToLlvm {
  @Override
  public boolean lowers(Operation candidate) {
    return candidate.definition().dialectName().equals("memref")
        && !(candidate instanceof SubViewOp
            || candidate instanceof ReassociatingOp
            || candidate instanceof ReallocOp
            || candidate instanceof DmaStartOp
            || candidate instanceof DmaWaitOp
            || (candidate instanceof AtomicRMWOp update && Accesses.kindOf(update) == null));
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    add(lowering, false, false);
  }

  static void add(ToLlvm lowering, boolean alignedAlloc, boolean genericFunctions) {
    Allocations memory = new Allocations(lowering.runtime(), genericFunctions);
    lowering
        .add(AllocOp.class, alignedAlloc ? memory::alignedAlloc : memory::malloc)
        .add(DeallocOp.class, memory::free)
        .add(AllocaOp.class, Allocations::alloca)
        .add(AllocaScopeOp.class, Allocations::scope)
        .add(GlobalOp.class, Globals::define)
        .add(GetGlobalOp.class, Globals::get)
        .add(LoadOp.class, Accesses::load)
        .add(StoreOp.class, Accesses::store)
        .add(PrefetchOp.class, Accesses::prefetch)
        .add(AtomicRMWOp.class, Accesses::update)
        .add(GenericAtomicRMWOp.class, Accesses::updateInLoop)
        .add(AssumeAlignmentOp.class, Accesses::assumeAligned)
        .add(DistinctObjectsOp.class, Accesses::assumeDistinct)
        .add(CopyOp.class, (copy, rewriter) -> Copies.lower(copy, rewriter, lowering.runtime()))
        .add(DimOp.class, Metadata::dim)
        .add(RankOp.class, Metadata::rank)
        .add(ExtractStridedMetadataOp.class, Metadata::all)
        .add(ExtractAlignedPointerAsIndexOp.class, Metadata::address)
        .add(CastOp.class, Views::cast)
        .add(MemorySpaceCastOp.class, Views::changeSpace)
        .add(ReinterpretCastOp.class, Views::reinterpret)
        .add(TransposeOp.class, Views::transpose)
        .add(ViewOp.class, Views::view)
        .add(ReshapeOp.class, Reshapes::lower);
  }
}
