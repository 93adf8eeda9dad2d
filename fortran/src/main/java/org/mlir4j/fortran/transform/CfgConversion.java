package org.mlir4j.fortran.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.CountedLoopOp;
import org.mlir4j.fortran.DoLoopOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.IfOp;
import org.mlir4j.fortran.IterWhileOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Turns FIR's loops and conditions into blocks and branches. */
@PassDef("cfg-conversion")
public record CfgConversion(
    @Option("Run the body of each loop at least once") boolean alwaysExecuteLoopBody,
    @Option(value = "Say that the step of an index does not overflow", byDefault = "true")
        boolean setNsw)
    implements LocalPass {
  /** Going backwards and inwards, no op or block is moved twice. */
  @Override
  public boolean transform(Operation root) {
    List<Operation> structured = new ArrayList<>();
    for (Operation op = Walk.firstPostOrder(root); op != null; op = Walk.nextPostOrder(op, root)) {
      if (op != root && (op instanceof IfOp || op instanceof CountedLoopOp)) {
        structured.add(op);
      }
    }
    Rewriter rewriter = new Rewriter(root.context());
    for (Operation op : structured.reversed()) {
      makeRoom(op, Edits.at(op, rewriter));
      if (op instanceof IfOp condition) {
        branch(condition, rewriter);
      } else if (op instanceof DoLoopOp loop) {
        count(loop, rewriter);
      } else if (op instanceof IterWhileOp loop) {
        iterate(loop, rewriter);
      }
    }
    return !structured.isEmpty();
  }

  /** In a region that must stay one block, op → scf.execute_region { op } */
  private static void makeRoom(Operation op, Rewriter rewriter) {
    if (requireNonNull(op.parentOp()).definition().allowsOnlyOneBlock()) {
      Operation scope = Scf.executeRegion(rewriter, op.resultTypes());
      rewriter.replaceUses(op.allResults(), scope.allResults());
      op.moveToEnd(scope.regionAt(0).addBlock());
      Scf.yieldOp(rewriter.insertAfter(op), op.allResults());
      rewriter.insertBefore(op);
    }
  }

  private static void branch(IfOp op, Rewriter rewriter) {
    Block head = op.parentBlock();
    Block join = rewriter.splitBlock(head, op);
    if (op.resultCount() > 0) {
      Block rest = join;
      join = rewriter.createBlock(head.parentRegion(), rest, op.resultTypes());
      Cf.br(rewriter, rest);
    }
    Block then = inline(op.thenRegion(), join, rewriter);
    Block otherwise = inline(op.elseRegion(), join, rewriter);
    Operation jump = Cf.condBr(rewriter.insertAtEnd(head), op.condition(), then, otherwise);
    if (op.attribute("region_weights") instanceof DenseArrayAttr weights && weights.size() > 0) {
      jump.setAttribute("branch_weights", weights);
    }
    rewriter.replace(op, join.arguments());
  }

  private static Block inline(Region region, Block join, Rewriter rewriter) {
    if (region.isEmpty()) {
      return join;
    }
    Block entry = region.entry();
    Operation end = requireNonNull(region.lastBlock()).terminator();
    Cf.br(rewriter.insertBefore(end), join, end.allOperands());
    rewriter.erase(end);
    rewriter.moveRegion(region, join.parentRegion(), join);
    return entry;
  }

  /**
   * The blocks of a loop: the one before it, the test, the start of the body, the one after it; and
   * the end of the body.
   */
  private record Shape(Block before, Block test, Block body, Block after, Operation end) {
    static Shape of(CountedLoopOp loop, Rewriter rewriter) {
      Block before = loop.parentBlock();
      Block after = rewriter.splitBlock(before, loop);
      Block test = loop.body();
      Operation end = requireNonNull(loop.region().lastBlock()).terminator();
      Block body = rewriter.splitBlock(test, test.firstOp());
      rewriter.moveRegion(loop.region(), before.parentRegion(), after);
      return new Shape(before, test, body, after, end);
    }
  }

  /** The arguments of the test for the next iteration. */
  private List<Value> next(CountedLoopOp loop, Shape shape, Rewriter rewriter) {
    List<Value> next =
        new ArrayList<>(
            shape.end.allOperands().subList(loop.finalValue() ? 1 : 0, shape.end.operandCount()));
    next.addFirst(
        Arith.addi(
            rewriter.insertBefore(shape.end),
            shape.test.argument(0),
            loop.step(),
            setNsw ? Set.of(IntegerOverflow.NSW) : Set.of()));
    return next;
  }

  private static List<Value> first(CountedLoopOp loop) {
    List<Value> first = new ArrayList<>(loop.carried());
    first.addFirst(loop.lowerBound());
    return first;
  }

  private static void finish(CountedLoopOp loop, Shape shape, Value proceeds, Rewriter rewriter) {
    Cf.condBr(rewriter, proceeds, shape.body, shape.after);
    rewriter.erase(shape.end);
    int from = loop.finalValue() ? 0 : 1;
    rewriter.replace(loop, shape.test.arguments().subList(from, from + loop.resultCount()));
  }

  /** A loop counts its iterations down, so that its index may end past the largest integer. */
  private void count(DoLoopOp loop, Rewriter rewriter) {
    Value trips = loop.buildTripCount(rewriter);
    if (alwaysExecuteLoopBody) {
      trips =
          Arith.select(
              rewriter,
              Arith.cmpi(rewriter, CmpIPredicate.SLE, trips, Fir.index(rewriter, 0)),
              Fir.index(rewriter, 1),
              trips);
    }
    Shape shape = Shape.of(loop, rewriter);
    Value left = shape.test.addArgument(trips.type(), loop.location());
    List<Value> first = first(loop);
    first.add(trips);
    Cf.br(rewriter.insertAtEnd(shape.before), shape.test, first);
    List<Value> next = next(loop, shape, rewriter);
    next.add(Arith.subi(rewriter, left, Fir.index(rewriter, 1)));
    Cf.br(rewriter, shape.test, next).setAttribute("loop_annotation", loop.loopAnnotation());
    rewriter.insertAtEnd(shape.test);
    finish(
        loop,
        shape,
        Arith.cmpi(rewriter, CmpIPredicate.SGT, left, Fir.index(rewriter, 0)),
        rewriter);
  }

  private void iterate(IterWhileOp loop, Rewriter rewriter) {
    Shape shape = Shape.of(loop, rewriter);
    Cf.br(rewriter.insertAtEnd(shape.before), shape.test, first(loop));
    Cf.br(rewriter, shape.test, next(loop, shape, rewriter));
    Value index = shape.test.argument(0);
    rewriter.insertAtEnd(shape.test);
    finish(
        loop,
        shape,
        loop.buildTest(
            rewriter,
            index,
            shape.test.argument(1),
            () -> Arith.cmpi(rewriter, CmpIPredicate.SLE, loop.upperBound(), index)),
        rewriter);
  }
}
