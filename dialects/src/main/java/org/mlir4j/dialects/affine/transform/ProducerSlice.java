package org.mlir4j.dialects.affine.transform;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineAccessOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineLoadOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** for i { t[i] = f(i) }; for j { use t[g(j)] } → for j { use f(g(j)) } */
public final class ProducerSlice {
  private final AffineForOp producer;
  private final AffineForOp consumer;
  private final PrivateBuffer buffer;
  private final AffineForOp innermost;

  private ProducerSlice(
      AffineForOp producer, AffineForOp consumer, PrivateBuffer buffer, AffineForOp innermost) {
    this.producer = producer;
    this.consumer = consumer;
    this.buffer = buffer;
    this.innermost = innermost;
  }

  /**
   * The way to compute each element where a later nest of the same block loads it. There is none
   * unless the producer writes only one private buffer, an element in each iteration of its outer
   * loops, that nest alone reads it, and the producer's inputs stay as they are.
   */
  public static @Nullable ProducerSlice find(
      AffineForOp producer, AffineForOp consumer, Dependences dependences) {
    List<MemoryAccess> inputs = MemoryAccess.allIn(producer);
    Value written =
        inputs.stream()
            .filter(MemoryAccess::writes)
            .findFirst()
            .map(MemoryAccess::memory)
            .orElse(null);
    inputs.removeIf(access -> access.memory() == written);
    PrivateBuffer buffer =
        written == null || inputs.stream().anyMatch(MemoryAccess::writes)
            ? null
            : PrivateBuffer.of(written);
    if (buffer == null
        || buffer.home != producer.parentBlock()
        || dependences.mayConflict(inputs, MemoryAccess.allIn(consumer))
        || dependences.mayConflict(inputs, LoopFusion.accessesBetween(producer, consumer))) {
      return null;
    }
    for (AffineAccessOp access : buffer.accesses) {
      if (producer.holds(access)
          ? !buffer.isAtFill(access)
          : !(access instanceof AffineLoadOp && consumer.holds(access))) {
        return null;
      }
    }
    List<AffineForOp> nest = LoopTiling.perfectNest(producer);
    int depth = (int) buffer.sweeps.stream().filter(Objects::nonNull).count();
    boolean sweptFromOutside =
        depth > 0
            && depth <= nest.size()
            && nest.subList(0, depth).stream()
                .allMatch(loop -> loop.resultCount() == 0 && buffer.sweeps.contains(loop));
    return sweptFromOutside
        ? new ProducerSlice(producer, consumer, buffer, nest.get(depth - 1))
        : null;
  }

  AffineForOp producer() {
    return producer;
  }

  AffineForOp consumer() {
    return consumer;
  }

  /** The loop whose body computes one element. */
  AffineForOp innermost() {
    return innermost;
  }

  List<AffineAccessOp> loads() {
    return buffer.accesses.stream().filter(consumer::holds).toList();
  }

  /** Erases the producer, and leaves the buffer, which it returns, with one element. */
  public Value apply() {
    Value memref = buffer.accesses.getFirst().memref();
    List<AffineAccessOp> loads = loads();
    AffineAccessOp fill = buffer.accesses.getFirst();
    boolean direct = loads.size() == buffer.accesses.size() - 1 && fill.parentOp() == innermost;
    for (AffineAccessOp load : loads) {
      Builder builder = Builder.before(load).locateAt(load);
      Cloner cloner = new Cloner();
      for (int i = 0; i < buffer.sweeps.size(); i++) {
        AffineForOp sweep = buffer.sweeps.get(i);
        if (sweep != null) {
          cloner.map(sweep.inductionVariable(), subscript(builder, load, i));
        }
      }
      for (Operation op : innermost.body()) {
        if (op != innermost.body().lastOp() && !(direct && op == fill)) {
          builder.clone(op, cloner);
        }
      }
      if (direct) {
        load.resultAt(0).replaceUsesWith(cloner.get(fill.operandAt(0)));
        load.erase();
      }
    }
    producer.erase();
    BitSet all = new BitSet();
    all.set(0, buffer.sweeps.size());
    PrivateBuffer.collapse(memref, all);
    return memref;
  }

  private static Value subscript(Builder builder, AffineAccessOp access, int dimension) {
    AffineValueMap one = access.valueMap().withResults(List.of(access.map().result(dimension)));
    Value plain = one.valueOf(one.map().result(0));
    if (plain != null) {
      return plain;
    }
    AffineValueMap simple = one.canonical();
    return Affine.apply(builder, simple.map(), simple.operands());
  }
}
