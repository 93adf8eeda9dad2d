package org.mlir4j.dialects.scf.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.cf.BranchOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/**
 * Turns the branches in functions into scf.if, scf.index_switch and scf.while, however tangled they
 * are.
 */
@PassDef("lift-cf-to-scf")
public record LiftCfToScf() implements LocalPass {

  @Override
  public boolean transform(Operation piece) {
    List<Region> regions = new ArrayList<>();
    for (FuncOp function : piece.findAll(FuncOp.class)) {
      function.walkPostOrder(op -> {
        for (int i = 0; i < op.regionCount(); i++) {
          if (!op.regionAt(i).isEmpty() && !op.regionAt(i).hasOneBlock()) {
            regions.add(op.regionAt(i));
          }
        }
      });
    }
    regions.forEach(LiftCfToScf::lift);
    return !regions.isEmpty();
  }

  /**
   * Makes one block of a region, or, if it ends in several kinds of op, one for each and those that
   * choose among them.
   *
   * @throws MlirException if a branch does more than choose a successor; nothing has changed then
   */
  public static void lift(Region region) {
    for (Block block : region) {
      Operation last = block.lastOp();
      if (last == null || !last.definition().mayBeTerminator()) {
        return;
      }
      if (last.successorCount() > 0
          && !(last instanceof BranchOp
              || last instanceof CondBranchOp
              || last instanceof SwitchOp)) {
        throw last.error("it cannot be lifted to scf: only cf.br, cf.cond_br and cf.switch can");
      }
    }
    new Lifting(region).run();
  }
}
