package org.mlir4j.linalg.schedule;

import java.math.BigInteger;
import java.util.List;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;

/** Keeps in registers what the iterations of a loop add to one element of memory. */
final class Accumulators {
  /** Longer bodies are left alone, so that the pairs of accesses stay few. */
  private static final int MOST_OPS = 64;

  private Accumulators() {}

  /** Whether a loop has a short body that only computes, loads and stores. */
  static boolean isPlain(ForOp loop) {
    List<Operation> ops = loop.body().ops();
    return loop.resultCount() == 0
        && Work.stepOf(loop) > 0
        && ops.size() <= MOST_OPS
        && ops.stream()
            .allMatch(op ->
                op instanceof LoadOp
                    || op instanceof StoreOp
                    || (op.regionCount() == 0 && Effects.isFree(op)));
  }

  /** for { m[i] = f(m[i]) } → x = m[i]; for { x = f(x) }; m[i] = x */
  static void run(Operation root, Dependences dependences) {
    for (ForOp loop : root.findAll(ForOp.class)) {
      if (isPlain(loop)) {
        List<MemoryAccess> all = MemoryAccess.allIn(loop);
        List<StoreOp> stores =
            all.stream()
                .filter(access ->
                    access.op() instanceof StoreOp store
                        && Machine.hasLanesOf(store.operandAt(0).type())
                        && placeOf(store).stream().noneMatch(loop.region()::defines)
                        && all.stream()
                            .allMatch(other ->
                                other == access
                                    || !dependences.mayConflict(access, other)
                                    || (other.op() instanceof LoadOp
                                        && other.op().isBefore(store)
                                        && placeOf(other.op()).equals(placeOf(store)))))
                .map(access -> (StoreOp) access.op())
                .toList();
        if (!stores.isEmpty()) {
          carry(loop, stores);
        }
      }
    }
  }

  /** The memref and the indices. */
  static List<Value> placeOf(Operation access) {
    return List.copyOf(
        access.allOperands().subList(access instanceof StoreOp ? 1 : 0, access.operandCount()));
  }

  /** A loop that does not run must touch nothing. */
  private static void carry(ForOp loop, List<StoreOp> stores) {
    Builder builder = Builder.before(loop).locateAt(loop);
    BigInteger trips = loop.tripCount();
    if (trips != null && trips.signum() > 0) {
      rebuild(builder, loop, stores);
    } else {
      Scf.ifThen(
          builder,
          Arith.cmpi(builder, CmpIPredicate.SLT, loop.lowerBound(), loop.upperBound()),
          _ -> rebuild(builder, loop, stores));
    }
    loop.erase();
  }

  private static void rebuild(Builder builder, ForOp loop, List<StoreOp> stores) {
    List<List<Value>> places = stores.stream().map(Accumulators::placeOf).toList();
    List<Value> first =
        stores.stream()
            .map(store -> MemRef.load(builder.locateAt(store), store.memref(), store.indices()))
            .toList();
    List<Value> last =
        Scf.forLoop(
            builder.locateAt(loop),
            loop.lowerBound(),
            loop.upperBound(),
            loop.step(),
            first,
            (_, index, carried) -> {
              Cloner copies = new Cloner().map(loop.inductionVar(), index);
              for (Operation op : loop.body()) {
                int place =
                    op instanceof LoadOp || op instanceof StoreOp
                        ? places.indexOf(placeOf(op))
                        : -1;
                if (place >= 0 && op instanceof LoadOp) {
                  copies.map(op.resultAt(0), carried.get(place));
                } else if (place < 0 && op != loop.body().terminator()) {
                  builder.clone(op, copies);
                }
              }
              return stores.stream().map(store -> copies.get(store.operandAt(0))).toList();
            });
    for (int i = 0; i < stores.size(); i++) {
      MemRef.store(
          builder.locateAt(stores.get(i)),
          last.get(i),
          stores.get(i).memref(),
          stores.get(i).indices());
    }
  }
}
