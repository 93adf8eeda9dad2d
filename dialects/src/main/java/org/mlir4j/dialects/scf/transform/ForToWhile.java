package org.mlir4j.dialects.scf.transform;

import java.util.List;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.PassDef;

/** Turns each scf.for into an scf.while. */
@PassDef("scf-for-to-while")
public record ForToWhile() implements PatternPass {

  @Override
  public PatternSet buildPatterns() {
    return new PatternSet()
        .add(
            "forToWhile",
            ForOp.class,
            (loop, rewriter) -> {
              convert(loop, rewriter);
              return true;
            });
  }

  /** Replaces one loop. The new one carries the index first. */
  public static WhileOp convert(ForOp loop, Rewriter rewriter) {
    rewriter.insertBefore(loop).locateAt(loop);
    List<Type> types = loop.body().argumentTypes();
    WhileOp converted =
        Scf.whileOp(rewriter, types, Joined.startingWith(loop.lowerBound(), loop.initArgs()));
    converted.setDiscardableAttributes(loop.discardableAttributes());
    rewriter.addBlock(
        converted.before(),
        types,
        carried -> Scf.condition(rewriter, loop.isBelowEnd(rewriter, carried.getFirst()), carried));
    Value next = Arith.addi(rewriter.insertAtStart(loop.body()), loop.inductionVar(), loop.step());
    Operation yield = loop.body().terminator();
    rewriter.modify(
        yield, () -> yield.setAllOperands(Joined.startingWith(next, yield.allOperands())));
    rewriter.moveRegion(loop.region(), converted.after());
    rewriter.replace(loop, converted.results().subList(1, types.size()));
    return converted;
  }
}
