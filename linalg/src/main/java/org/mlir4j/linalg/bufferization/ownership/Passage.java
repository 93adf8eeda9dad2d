package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.analysis.Forwards;

/**
 * One way in which control passes values on.
 *
 * @param inputs the arguments or results that receive the operands
 */
record Passage(List<Value> operands, List<Value> inputs) {
  /** Whether all that the op passes between its regions is known, and more can be passed. */
  static boolean isStructured(Operation op) {
    if (!op.has(RegionBranch.class) || op instanceof ParallelOp || op instanceof ForallOp) {
      return false;
    }
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        Operation last = block.lastOp();
        if (last == null
            || (last.successorCount() == 0 && !last.has(RegionBranchTerminator.class))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether the op hands control back to a structured op. */
  static boolean isYield(Operation op) {
    return op.has(RegionBranchTerminator.class) && isStructured(op.parentRegion().owner());
  }

  /** Whether the op leaves a function. */
  static boolean isReturn(Operation op) {
    return op.has(ReturnLike.class) && op.parentRegion().owner().has(FunctionLike.class);
  }

  /** The passages that start at an op. */
  static List<Passage> from(Operation op) {
    List<Passage> passages = new ArrayList<>(0);
    if (op.has(Branch.class)) {
      for (int i = 0; i < op.successorCount(); i++) {
        passages.add(
            new Passage(op.as(Branch.class).successorOperands(i), op.successorAt(i).arguments()));
      }
    } else if (isStructured(op) || isYield(op)) {
      Forwards.forEachRegionEdge(
          op, (operands, inputs) -> passages.add(new Passage(operands, inputs)));
    }
    return passages;
  }

  static boolean isBuffer(Value value) {
    return value.type() instanceof BaseMemRefType;
  }

  static List<Value> buffers(List<Value> values) {
    List<Value> buffers = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (isBuffer(values.get(i))) {
        buffers.add(values.get(i));
      }
    }
    return buffers;
  }

  /** Gives an op more results at the end, and returns the op that takes its place. */
  static Operation addFlagResults(Operation op, int count) {
    if (count == 0) {
      return op;
    }
    List<Type> types = new ArrayList<>(op.resultTypes());
    types.addAll(Collections.nCopies(count, op.context().i1()));
    Rewriter rewriter = new Rewriter(op.context());
    Operation wider = rewriter.withResults(op, types);
    rewriter.replace(op, wider.allResults().subList(0, op.resultCount()));
    return wider;
  }

  /** Makes a structured op or a yield pass more values. */
  static void append(Operation op, List<Value> more) {
    List<OperandRange> ranges = new ArrayList<>();
    Forwards.forEachRegionEdge(op, (operands, _) -> ranges.add(operands));
    if (!more.isEmpty() && !ranges.isEmpty()) {
      append(ranges.getFirst(), more);
    }
  }

  static void append(OperandRange range, List<Value> more) {
    range.assign(Stream.concat(range.stream(), more.stream()).toList());
  }
}
