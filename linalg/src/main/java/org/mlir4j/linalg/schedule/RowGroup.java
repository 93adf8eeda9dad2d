package org.mlir4j.linalg.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.bufferization.DeallocOp;
import org.mlir4j.linalg.schedule.nest.Index;
import org.mlir4j.linalg.schedule.nest.Iterations;
import org.mlir4j.rewrite.analysis.AliasAnalysis;

/**
 * Structured ops that follow each other, and pass each other only whole rows, as those of a softmax
 * do. They run a few rows at a time, so that what one writes is still in the cache when the next
 * reads it.
 */
final class RowGroup {
  private static final int MOST_OPS = 16;

  /** Shorter rows make poor vectors. */
  private static final long SHORTEST_ROW = 64;

  /** Longer rows leave the cache. */
  private static final long LONGEST_ROW = 1 << 16;

  /** Smaller buffers stay in the cache anyway. */
  private static final long LEAST_ELEMENTS = 1 << 18;

  private static final long FEWEST_ROWS = 8;

  private final List<StructuredSchedule> members = new ArrayList<>();
  private final AliasAnalysis aliases;

  private RowGroup(AliasAnalysis aliases) {
    this.aliases = aliases;
  }

  /** Replaces an op and those after it that go with it, if there are any. */
  static boolean schedule(StructuredOp first, AliasAnalysis aliases, Scheduler scheduler) {
    RowGroup group = new RowGroup(aliases);
    Operation op = first;
    while (op != null
        && group.members.size() < MOST_OPS
        && (op instanceof StructuredOp structured ? group.admit(structured) : isMovable(op))) {
      op = op.nextOp();
    }
    if (group.members.stream().filter(member -> member.op().loopCount() > 1).count() < 2) {
      return false;
    }
    group.build(scheduler);
    return true;
  }

  private static boolean isMovable(Operation op) {
    return op instanceof AllocOp
        || op instanceof DeallocOp
        || (op.regionCount() == 0 && !op.has(Terminator.class) && Effects.isFree(op));
  }

  private static int rowLoop(StructuredOp op) {
    return op.initMap(0).resultCount() == 0 ? -1 : op.initMap(0).dimPosition(0);
  }

  private boolean admit(StructuredOp op) {
    StructuredSchedule member = StructuredSchedule.of(op);
    if (member == null
        || rowLoop(op) != member.outermostLoop()
        || Contraction.isOne(op)
        || !op.body().ops().stream().allMatch(Effects::isFree)
        || !isWorthIt(op)
        || !members.stream()
            .allMatch(earlier -> meetInRows(earlier.op(), op) && meetInRows(op, earlier.op()))) {
      return false;
    }
    return members.add(member);
  }

  private static boolean isWorthIt(StructuredOp op) {
    long[] ranges = op.staticLoopRanges();
    long rows = ranges[rowLoop(op)];
    if (ranges.length == 1) {
      return rows == ShapedType.DYNAMIC || (rows >= FEWEST_ROWS && rows <= LONGEST_ROW);
    }
    if (Arrays.stream(ranges).anyMatch(range -> range == ShapedType.DYNAMIC)) {
      return ranges.length == 2
          && mayReach(rows, FEWEST_ROWS)
          && mayReach(ranges[1 - rowLoop(op)], SHORTEST_ROW);
    }
    double elements = Iterations.count(op, 1);
    return rows >= FEWEST_ROWS
        && elements >= LEAST_ELEMENTS
        && ranges[ranges.length - 1] >= SHORTEST_ROW
        && elements / rows <= LONGEST_ROW;
  }

  private static boolean mayReach(long range, long least) {
    return range == ShapedType.DYNAMIC || range >= least;
  }

  /** Whether all that one op writes, the other touches only in the same row. */
  private boolean meetInRows(StructuredOp writer, StructuredOp other) {
    for (int init = writer.inputs().size(); init < writer.operandCount(); init++) {
      for (int i = 0; i < other.operandCount(); i++) {
        Value written = writer.operandAt(init);
        if (other.operandAt(i).type() instanceof BaseMemRefType
            && aliases.mayAlias(written, other.operandAt(i))
            && !(written == other.operandAt(i) && isByRow(writer, init) && isByRow(other, i))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isByRow(StructuredOp op, int operand) {
    return op.indexingMap(operand).resultCount() > 0
        && op.indexingMap(operand).dimPosition(0) == rowLoop(op);
  }

  private void build(Scheduler scheduler) {
    StructuredOp last = members.getLast().op();
    for (Operation op = members.getFirst().op(), next; op != last; op = next) {
      next = requireNonNull(op.nextOp());
      if (op instanceof DeallocOp) {
        op.moveBefore(requireNonNull(last.nextOp()));
      }
    }
    Builder builder = Builder.before(last).locateAt(last);
    List<List<Index>> ranges =
        members.stream().map(member -> Index.of(builder, member.op().loopRanges(builder))).toList();
    Index rows = Index.of(builder, 1);
    Index elements = Index.of(builder, 0);
    for (int i = 0; i < members.size(); i++) {
      rows = rows.max(ranges.get(i).get(members.get(i).outermostLoop()));
      elements = elements.max(Index.product(builder, ranges.get(i).stream()));
    }
    Index tile = Index.of(builder, Scheduler.GRAIN).piecesOf(elements.over(rows).max(1));
    scheduler.spread(
        builder,
        List.of(rows.piecesOf(tile)),
        number -> {
          Index start = number.getFirst().times(tile);
          for (int i = 0; i < members.size(); i++) {
            members.get(i).buildRows(builder, ranges.get(i), start, start.plus(tile));
          }
        });
    for (StructuredSchedule member : members) {
      if (member.op().loopCount() > 1) {
        member.vectorize(scheduler);
      }
      member.op().erase();
    }
  }
}
