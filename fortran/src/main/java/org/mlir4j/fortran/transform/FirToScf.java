package org.mlir4j.fortran.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.DoLoopOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.IfOp;
import org.mlir4j.fortran.IterWhileOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Turns FIR's loops and conditions into those of scf. */
@PassDef("fir-to-scf")
public record FirToScf(
    @Option("Make an unordered loop that carries no values an scf.parallel")
        boolean parallelUnordered)
    implements LocalPass {
  @Override
  public boolean transform(Operation root) {
    boolean changed = false;
    Rewriter rewriter = new Rewriter(root.context());
    for (FirOp op : root.findAll(FirOp.class).reversed()) {
      switch (op) {
        case IfOp condition -> branch(condition, Edits.at(op, rewriter));
        case DoLoopOp loop -> count(loop, Edits.at(op, rewriter));
        case IterWhileOp loop -> iterate(loop, Edits.at(op, rewriter));
        default -> {}
      }
      changed |= op.isErased();
    }
    return changed;
  }

  private static void branch(IfOp op, Rewriter rewriter) {
    Operation lowered = Scf.ifOp(rewriter, op.resultTypes(), op.condition());
    lowered.setDiscardableAttributes(op.discardableAttributes());
    for (Region region : op.allRegions()) {
      if (!region.isEmpty()) {
        Operation end = region.entry().terminator();
        rewriter.replace(end, Scf.yieldOp(rewriter.insertBefore(end), end.allOperands()));
        rewriter.moveRegion(region, lowered.regionAt(region.index()));
      }
    }
    rewriter.replace(op, lowered);
  }

  /** do i = a, b, s → for n in 0 ..< (b - a + s) / s, with i = a + n * s */
  private void count(DoLoopOp loop, Rewriter rewriter) {
    Value trips = loop.buildTripCount(rewriter);
    Value zero = Fir.index(rewriter, 0);
    Value one = Fir.index(rewriter, 1);
    Operation end = loop.body().terminator();
    if (parallelUnordered
        && loop.unordered()
        && loop.resultCount() == 0
        && loop.reduceOperands().isEmpty()) {
      Operation lowered =
          Scf.parallelLoop(rewriter, List.of(zero), List.of(trips), List.of(one), (_, _) -> {});
      Block body = lowered.regionAt(0).entry();
      rewriter.erase(end);
      rewriter.inlineBlockBefore(
          loop.body(),
          body.terminator(),
          List.of(index(loop, body.argument(0), rewriter.insertAtStart(body))));
      lowered.setAttribute("loop_annotation", loop.loopAnnotation());
      rewriter.erase(loop);
      return;
    }
    List<Value> inits = new ArrayList<>(loop.initArgs());
    if (loop.finalValue()) {
      inits.addFirst(loop.lowerBound());
    }
    Operation lowered = Scf.forOp(rewriter, loop.resultTypes(), zero, trips, one, inits);
    lowered.setAttribute("loop_annotation", loop.loopAnnotation());
    Block body =
        rewriter.createBlock(
            lowered.regionAt(0),
            null,
            Stream.concat(Stream.of(zero), inits.stream()).map(Value::type).toList());
    List<Value> arguments =
        new ArrayList<>(body.arguments().subList(loop.finalValue() ? 2 : 1, body.argumentCount()));
    arguments.addFirst(index(loop, body.argument(0), rewriter));
    if (loop.finalValue() && !stepsIndex(loop, end.operandAt(0))) {
      end.useAt(0).set(Arith.addi(rewriter, arguments.getFirst(), loop.step()));
    }
    rewriter.mergeBlocks(loop.body(), body, arguments);
    rewriter.replace(end, Scf.yieldOp(rewriter.insertBefore(end), end.allOperands()));
    rewriter.replace(loop, lowered);
  }

  private static boolean stepsIndex(DoLoopOp loop, Value next) {
    return next.definingOp() instanceof AddIOp sum
        && sum.lhs() == loop.body().argument(0)
        && sum.rhs() == loop.step();
  }

  private static Value index(DoLoopOp loop, Value count, Builder builder) {
    return Arith.addi(builder, loop.lowerBound(), Arith.muli(builder, count, loop.step()));
  }

  private static void iterate(IterWhileOp loop, Rewriter rewriter) {
    List<Value> inits = new ArrayList<>(loop.carried());
    inits.addFirst(loop.lowerBound());
    List<Type> types = Value.typesOf(inits);
    Operation lowered = Scf.whileOp(rewriter, types, inits);
    lowered.setAttribute("finalValue", loop.attribute("finalValue"));
    List<Value> state = rewriter.createBlock(lowered.regionAt(0), null, types).arguments();
    Scf.condition(
        rewriter,
        loop.buildTest(
            rewriter,
            state.get(0),
            state.get(1),
            () -> Arith.cmpi(rewriter, CmpIPredicate.SGE, state.get(0), loop.upperBound())),
        state);
    Block body = loop.body();
    Operation end = body.terminator();
    List<Value> next =
        new ArrayList<>(end.allOperands().subList(loop.finalValue() ? 1 : 0, end.operandCount()));
    next.addFirst(Arith.addi(rewriter.insertAtStart(body), body.argument(0), loop.step()));
    rewriter.replace(end, Scf.yieldOp(rewriter.insertBefore(end), next));
    rewriter.moveRegion(loop.region(), lowered.regionAt(1));
    rewriter.replace(loop, lowered.allResults().subList(loop.finalValue() ? 0 : 1, types.size()));
  }
}
