package org.mlir4j.dialects.scf;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs its region once. That may have several blocks, even where the region around it may not. */
@Op("scf.execute_region")
public abstract class ExecuteRegionOp extends Operation
    implements RegionBranch, RecursiveEffects, NoRegionArguments {
  @Property(name = "no_inline")
  public abstract boolean noInline();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1)
  public abstract Region region();

  @Parse
  static void parse(OpParser in, OpState state) {
    state
        .addResults(in.arrowTypes())
        .setProperty("no_inline", in.accept("no_inline"))
        .addRegion(in.region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    if (resultCount() > 0) {
      out.printArrowTypes(resultTypes());
    }
    out.print(noInline() ? " no_inline " : " ")
        .printRegion(region(), false, true)
        .printAttributes(this, "no_inline");
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(from == null ? RegionSuccessor.enter(region()) : RegionSuccessor.leave(this));
  }

  /** Puts the region's blocks in the op's place, between jumps. */
  public final boolean inlineBlocks(Rewriter rewriter) {
    Block head = parentBlock();
    Block rest = rewriter.splitBlock(head, nextOp());
    List<Value> results = rest.addArguments(resultTypes(), location());
    Cf.br(rewriter.insertAtEnd(head), region().entry());
    for (Block block : region()) {
      if (block.lastOp() instanceof YieldOp exit) {
        rewriter.replace(
            exit, Cf.br(rewriter.insertBefore(exit).locateAt(exit), rest, exit.results()));
      }
    }
    rewriter.moveRegion(region(), head.parentRegion(), rest);
    return rewriter.replace(this, results);
  }

  /** execute_region { body } → body, if it is one block or stands where more are allowed */
  @Canonicalize
  public boolean inline(Rewriter rewriter) {
    if (noInline()) {
      return false;
    }
    if (region().hasOneBlock() && region().entry().lastOp() instanceof YieldOp) {
      return rewriter.replaceWithBlock(this, region().entry(), List.of());
    }
    Operation parent = parentRegion().owner();
    return (parent instanceof ExecuteRegionOp || parent.has(FunctionLike.class))
        && inlineBlocks(rewriter);
  }
}
