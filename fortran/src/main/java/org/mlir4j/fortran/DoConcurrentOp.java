package org.mlir4j.fortran;

import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/**
 * The scope of a {@code do concurrent} construct: the variables of its indices, and then its loop.
 */
@Op("fir.do_concurrent")
@Format("$region attr-dict")
public abstract class DoConcurrentOp extends FirOp
    implements SingleBlock, AutomaticAllocationScope {
  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  @Override
  protected void verifySelf() {
    Block block = region().entry();
    require(
        block.lastOp() instanceof DoConcurrentLoopOp, "it must end with fir.do_concurrent.loop");
    require(block.argumentCount() == 0, "its block has no arguments");
  }
}
