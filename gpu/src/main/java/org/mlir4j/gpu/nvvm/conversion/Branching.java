package org.mlir4j.gpu.nvvm.conversion;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;

/** Builds a choice between two pieces of code, each of which gives values of the same types. */
interface Branching {
  List<Value> choose(
      Value condition, List<Type> types, Supplier<List<Value>> yes, Supplier<List<Value>> no);

  /** As an {@code scf.if}. */
  static Branching structured(Rewriter rewriter) {
    return (condition, types, yes, no) -> {
      Operation choice =
          rewriter.create(
              rewriter.state("scf.if").addOperand(condition).addResults(types).addRegions(2));
      rewriter.addBlock(choice.regionAt(0), List.of(), _ -> Scf.yieldOp(rewriter, yes.get()));
      rewriter.addBlock(choice.regionAt(1), List.of(), _ -> Scf.yieldOp(rewriter, no.get()));
      return choice.allResults();
    };
  }

  /** As blocks, which split the one that the rewriter is in. */
  static Branching withBlocks(Rewriter rewriter) {
    return (condition, types, yes, no) -> {
      Block head = rewriter.insertionBlock();
      Operation next = rewriter.insertionAnchor();
      Block join =
          next != null
              ? rewriter.splitBlock(head, next)
              : rewriter.createBlock(head.parentRegion(), head.nextBlock(), List.of());
      List<Value> results = join.addArguments(types, rewriter.location());
      List<Block> sides = new ArrayList<>();
      for (Supplier<List<Value>> side : List.of(yes, no)) {
        sides.add(rewriter.createBlock(head.parentRegion(), join, List.of()));
        rewriter.insertAtEnd(sides.getLast());
        List<Value> values = side.get();
        Cf.br(rewriter, join, values);
      }
      Cf.condBr(
          rewriter.insertAtEnd(head), condition, sides.get(0), List.of(), sides.get(1), List.of());
      rewriter.insertAtStart(join);
      return results;
    };
  }
}
