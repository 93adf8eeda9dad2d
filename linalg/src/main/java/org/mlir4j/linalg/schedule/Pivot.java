package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.analysis.Dependences;
import org.mlir4j.dialects.affine.analysis.MemoryAccess;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.schedule.nest.Index;

/**
 * The one iteration that keeps those of a loop from being independent: it writes an element that
 * all of them read, as in {@code a[i][j] = f(a[i][j], a[i][k])}.
 */
record Pivot(LoadOp read) {
  /** Null unless the iterations before some one are independent, and so are those after it. */
  static @Nullable Pivot of(ForOp loop, Variance variance, Dependences dependences) {
    List<MemoryAccess> all = MemoryAccess.allIn(loop);
    List<MemoryAccess> others = new ArrayList<>();
    Map<Value, LoadOp> columns = new HashMap<>();
    for (MemoryAccess access : all) {
      List<MemoryAccess> conflicts =
          all.stream().filter(other -> dependences.mayConflict(access, other)).toList();
      if (access.op() instanceof LoadOp load
          && !conflicts.isEmpty()
          && variance.areUniform(load.indices())
          && conflicts.stream()
              .allMatch(other ->
                  other.isComparableTo(access)
                      && other.op() instanceof StoreOp store
                      && store.indices().getLast() == loop.inductionVar())) {
        columns.put(load.indices().getLast(), load);
      } else {
        others.add(access);
      }
    }
    return columns.size() == 1
            && !loop.region().defines(columns.keySet().iterator().next())
            && loop.resultCount() == 0
            && !dependences.isCarriedBy(new Dependences.Accesses(loop, others))
        ? new Pivot(columns.values().iterator().next())
        : null;
  }

  /** Runs the loop three times: up to the pivot, for the pivot alone, and for the rest. */
  void split(ForOp loop) {
    Builder builder = Builder.before(loop).locateAt(loop);
    Index lower = new Index(builder, loop.lowerBound());
    Index upper = new Index(builder, loop.upperBound());
    Index pivot = new Index(builder, read.indices().getLast()).min(upper);
    Index.of(builder, 3)
        .count(part -> {
          Index after = pivot.plus(part);
          Value start =
              part.ifEqual(Index.of(builder, 0), lower, after.plus(-1).max(lower)).value();
          Value end = part.ifEqual(Index.of(builder, 2), upper, after.min(upper)).value();
          loop.useAt(0).set(start);
          loop.useAt(1).set(end);

          loop.moveToEnd(builder.insertionBlock());
        });
  }
}
