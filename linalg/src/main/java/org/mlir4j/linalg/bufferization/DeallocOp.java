package org.mlir4j.linalg.bufferization;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Remaining;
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

  /**
   * Takes out the buffers at these positions, with their conditions, and says whether there were
   * any.
   */
  public final boolean dropBuffers(Rewriter rewriter, BitSet dropped) {
    return !dropped.isEmpty()
        && update(rewriter, Remaining.of(memrefs(), dropped), Remaining.of(conditions(), dropped));
  }

  private boolean update(Rewriter rewriter, List<Value> buffers, List<Value> flags) {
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
    if (memrefs().size() < 2) {
      return false;
    }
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
    List<Value> distinct =
        resultCount() < 2 ? retained() : List.copyOf(new LinkedHashSet<>(retained()));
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
    return dropBuffers(rewriter, positions(conditions(), Value::isZero));
  }

  /** dealloc(base of alloc()) → dealloc(alloc()) */
  @Canonicalize
  boolean skipMetadata(Rewriter rewriter) {
    List<Value> buffers = new ArrayList<>(memrefs());
    buffers.replaceAll(buffer ->
        buffer.definingOp() instanceof ExtractStridedMetadataOp parts && isAllocated(parts.source())
            ? parts.source()
            : buffer);
    return update(rewriter, buffers, conditions());
  }

  /** dealloc(alloc()), with no other use → nothing */
  @Canonicalize
  boolean dropUnused(Rewriter rewriter) {
    List<Value> buffers = List.copyOf(memrefs());
    BitSet unused =
        positions(
            buffers, buffer -> buffer.hasOneUse() && buffer.definingOp() instanceof AllocLikeOp);
    if (!dropBuffers(rewriter, unused)) {
      return false;
    }
    unused.stream().forEach(i -> rewriter.erase(((OpResult) buffers.get(i)).owner()));
    return true;
  }

  private static boolean isAllocated(Value buffer) {
    return buffer instanceof OpResult made && Effects.has(made.owner(), Effect.ALLOCATE);
  }

  private static BitSet positions(List<Value> values, Predicate<Value> test) {
    BitSet found = new BitSet();
    for (int i = 0; i < values.size(); i++) {
      found.set(i, test.test(values.get(i)));
    }
    return found;
  }
}
