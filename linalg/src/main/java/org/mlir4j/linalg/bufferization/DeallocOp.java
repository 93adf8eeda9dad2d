package org.mlir4j.linalg.bufferization;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/**
 * Frees each buffer whose condition holds, unless a retained one aliases it. Each result says
 * whether that retained buffer took over such an ownership.
 */
@Op("bufferization.dealloc")
@Format(
    "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)? (`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict")
public abstract class DeallocOp extends Operation {
  @Operand(BaseMemRefType.class)
  public abstract OperandRange memrefs();

  @Operand(Is.I1.class)
  public abstract OperandRange conditions();

  @Operand(BaseMemRefType.class)
  public abstract OperandRange retained();

  @Result(Is.I1.class)
  public abstract List<Value> updatedConditions();

  @Override
  protected List<Type> inferResultTypes() {
    return Collections.nCopies(retained().size(), context().i1());
  }

  @Override
  protected void verifySelf() {
    if (memrefs().size() != conditions().size()) {
      throw error("it has %s memref(s) but %s condition(s)", memrefs().size(), conditions().size());
    }
    if (retained().size() != resultCount()) {
      throw error("it retains %s memref(s) but has %s result(s)", retained().size(), resultCount());
    }
  }

  /** Gives the op these buffers and conditions, and says whether they differ from its own. */
  public final boolean update(Rewriter rewriter, List<Value> buffers, List<Value> flags) {
    return !(buffers.equals(memrefs()) && flags.equals(conditions()))
        && rewriter.modify(
            this,
            () -> {
              List<Value> kept = List.copyOf(flags);
              memrefs().assign(buffers);
              conditions().assign(kept);
            });
  }

  /** dealloc(m, m) if (a, b) → dealloc(m) if (a | b) */
  @Canonicalize
  boolean mergeBuffers(Rewriter rewriter) {
    Map<Value, Value> merged = new LinkedHashMap<>();
    for (int i = 0; i < memrefs().size(); i++) {
      merged.merge(
          memrefs().get(i), conditions().get(i), (a, b) -> a == b ? a : Arith.ori(rewriter, a, b));
    }
    return update(rewriter, List.copyOf(merged.keySet()), List.copyOf(merged.values()));
  }

  /** retain(m, m) → retain(m) */
  @Canonicalize
  @Nullable List<Value> mergeRetained(Rewriter rewriter) {
    List<Value> distinct = retained().stream().distinct().toList();
    if (distinct.size() == resultCount()) {
      return null;
    }
    DeallocOp merged = Bufferization.dealloc(rewriter, memrefs(), conditions(), distinct);
    return retained().stream()
        .<Value>map(buffer -> merged.resultAt(distinct.indexOf(buffer)))
        .toList();
  }

  /** dealloc of nothing → false */
  @Canonicalize
  @Nullable List<Value> eraseEmpty(Rewriter rewriter) {
    return memrefs().isEmpty()
        ? Collections.nCopies(
            resultCount(), Arith.constant(rewriter, IntegerAttr.get(context().i1(), 0)))
        : null;
  }

  /** dealloc(m, n) if (false, b) → dealloc(n) if (b) */
  @Canonicalize
  boolean dropUnowned(Rewriter rewriter) {
    return keep(rewriter, i -> !conditions().get(i).isZero());
  }

  /** dealloc(base of alloc()) → dealloc(alloc()) */
  @Canonicalize
  boolean skipMetadata(Rewriter rewriter) {
    return update(
        rewriter,
        memrefs().stream()
            .map(buffer ->
                buffer.definingOp() instanceof ExtractStridedMetadataOp parts
                        && isAllocated(parts.source())
                    ? parts.source()
                    : buffer)
            .toList(),
        conditions());
  }

  /** dealloc(alloc()), with no other use → nothing */
  @Canonicalize
  boolean dropUnused(Rewriter rewriter) {
    Set<Value> unused =
        memrefs().stream()
            .filter(buffer -> buffer.hasOneUse() && buffer.definingOp() instanceof AllocLikeOp)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    boolean changed = keep(rewriter, i -> !unused.contains(memrefs().get(i)));
    unused.forEach(buffer -> rewriter.erase(((OpResult) buffer).owner()));
    return changed;
  }

  private static boolean isAllocated(Value buffer) {
    return buffer instanceof OpResult made && Effects.has(made.owner(), Effect.ALLOCATE);
  }

  private boolean keep(Rewriter rewriter, IntPredicate test) {
    List<Integer> kept = IntStream.range(0, memrefs().size()).filter(test).boxed().toList();
    return update(
        rewriter,
        kept.stream().map(memrefs()::get).toList(),
        kept.stream().map(conditions()::get).toList());
  }
}
