package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Turns each bufferization.dealloc into comparisons of addresses and guarded memref.dealloc ops.
 */
@PassDef("bufferization-lower-deallocations")
public record LowerDeallocations() implements Lowering {
  /** Up to this many memrefs, each pair gets a comparison of its own. */
  private static final int MAX_UNROLLED = 8;

  @Override
  public boolean removes(Operation op) {
    return op instanceof DeallocOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "scf", "arith");
  }

  @Override
  public void run(Operation op, PassContext context) {
    Rewriter rewriter = new Rewriter(op.context());
    for (DeallocOp dealloc : op.findAll(DeallocOp.class)) {
      rewriter.replace(dealloc, lower(rewriter.insertBefore(dealloc).locateAt(dealloc), dealloc));
    }
  }

  private static List<Value> lower(Builder builder, DeallocOp op) {
    if (op.memrefs().isEmpty()) {
      return Collections.nCopies(op.resultCount(), Flags.of(builder, false));
    }
    if (op.memrefs().size() > 1 && op.memrefs().size() + op.resultCount() > MAX_UNROLLED) {
      return new TabledDeallocation(builder).lower(op);
    }
    List<Value> retained = new ArrayList<>();
    List<Value> addresses = new ArrayList<>();
    List<Value> owned = new ArrayList<>();
    for (int i = 0; i < op.memrefs().size(); i++) {
      Value buffer = op.memrefs().get(i);
      Value condition = op.conditions().get(i);
      List<Value> tests = new ArrayList<>();
      if (op.memrefs().size() + op.resultCount() > 1) {
        addresses.add(MemRef.extractAlignedPointerAsIndex(builder, buffer));
      }
      for (int j = 0; j < op.resultCount(); j++) {
        if (i == 0) {
          retained.add(MemRef.extractAlignedPointerAsIndex(builder, op.retained().get(j)));
        }
        tests.add(Arith.cmpi(builder, CmpIPredicate.NE, addresses.get(i), retained.get(j)));
      }
      for (int j = 0; j < i; j++) {
        // An earlier entry for the same buffer has freed it only if its own condition held.
        tests.add(
            Arith.ori(
                builder,
                Arith.cmpi(builder, CmpIPredicate.NE, addresses.get(i), addresses.get(j)),
                Arith.xori(builder, op.conditions().get(j), Flags.of(builder, true))));
      }
      tests.add(condition);
      Scf.ifThen(
          builder,
          tests.stream().reduce((a, b) -> Arith.andi(builder, a, b)).orElseThrow(),
          then -> MemRef.dealloc(then, buffer));
      handOver(builder, tests.subList(0, op.resultCount()), condition, owned);
    }
    return owned.subList(owned.size() - op.resultCount(), owned.size());
  }

  /** Appends, for each retained buffer, whether it has become an owner so far. */
  private static void handOver(
      Builder builder, List<Value> differs, Value condition, List<Value> owned) {
    if (differs.isEmpty()) {
      return;
    }
    Value yes = Flags.of(builder, true);
    boolean first = owned.isEmpty();
    for (Value different : differs) {
      Value takes = Arith.andi(builder, Arith.xori(builder, different, yes), condition);
      owned.add(
          first ? takes : Arith.ori(builder, owned.get(owned.size() - differs.size()), takes));
    }
  }
}
