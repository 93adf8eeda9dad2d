package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.linalg.bufferization.DeallocOp;

/**
 * Lowers a bufferization.dealloc of many buffers to loops over tables, so that the code is linear
 * in their number.
 */
final class TabledDeallocation {
  private final Builder builder;
  private final List<Value> tables = new ArrayList<>();

  TabledDeallocation(Builder builder) {
    this.builder = builder;
  }

  /** Frees the buffers, and returns the op's results. */
  List<Value> lower(DeallocOp op) {
    Context context = builder.context();
    Value addresses = table(context.index(), addressesOf(op.memrefs()));
    Value frees = table(context.i1(), op.conditions());
    Value retained = table(context.index(), addressesOf(op.retained()));
    Value owns =
        table(context.i1(), Collections.nCopies(op.resultCount(), Flags.of(builder, false)));
    Scf.forLoop(
        builder,
        index(0),
        index(op.memrefs().size()),
        index(1),
        (_, i) -> {
          Value address = MemRef.load(builder, addresses, i);
          Value owned = MemRef.load(builder, frees, i);
          Value dropped =
              unlessAny(
                  owned,
                  index(op.resultCount()),
                  j -> {
                    Value takes = Arith.andi(builder, owned, holds(retained, j, address));
                    MemRef.store(
                        builder, Arith.ori(builder, MemRef.load(builder, owns, j), takes), owns, j);
                    return takes;
                  });
          MemRef.store(
              builder,
              unlessAny(
                  dropped,
                  i,
                  j ->
                      Arith.andi(
                          builder, MemRef.load(builder, frees, j), holds(addresses, j, address))),
              frees,
              i);
        });
    for (int i = 0; i < op.memrefs().size(); i++) {
      Flags.freeIf(builder, MemRef.load(builder, frees, index(i)), op.memrefs().get(i));
    }
    List<Value> results =
        IntStream.range(0, op.resultCount())
            .mapToObj(j -> MemRef.load(builder, owns, index(j)))
            .toList();
    tables.forEach(table -> MemRef.dealloc(builder, table));
    return results;
  }

  /** A flag, cleared if the test holds for any position below a count. */
  private Value unlessAny(Value flag, Value count, UnaryOperator<Value> test) {
    Value no = Flags.of(builder, false);
    return Scf.forLoop(
            builder,
            index(0),
            count,
            index(1),
            List.of(flag),
            (_, j, before) -> List.of(Arith.select(builder, test.apply(j), no, before.getFirst())))
        .getFirst();
  }

  private Value holds(Value table, Value position, Value address) {
    return Arith.cmpi(builder, CmpIPredicate.EQ, MemRef.load(builder, table, position), address);
  }

  private List<Value> addressesOf(List<Value> buffers) {
    return buffers.stream()
        .map(buffer -> MemRef.extractAlignedPointerAsIndex(builder, buffer))
        .toList();
  }

  private Value table(Type type, List<Value> entries) {
    Value table = MemRef.alloc(builder, MemRefType.get(type, entries.size()), List.of(), List.of());
    for (int i = 0; i < entries.size(); i++) {
      MemRef.store(builder, entries.get(i), table, index(i));
    }
    tables.add(table);
    return table;
  }

  private Value index(int value) {
    return Arith.constantIndex(builder, value);
  }
}
