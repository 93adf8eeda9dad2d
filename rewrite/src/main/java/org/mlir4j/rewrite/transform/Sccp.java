package org.mlir4j.rewrite.transform;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.rewrite.ConstantPool;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.analysis.ConstantPropagation;
import org.mlir4j.rewrite.analysis.DataFlowSolver;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces the values that are constant on every path that can run, also across calls. */
@PassDef("sccp")
public record Sccp() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    new Replacement(new DataFlowSolver(op).run().constants(), new Rewriter(op.context()))
        .inside(op, null);
  }

  private record Replacement(ConstantPropagation constants, Rewriter rewriter) {
    /** It recurses over regions, on the pass manager's large stack. */
    void inside(Operation parent, @Nullable ConstantPool outer) {
      for (Region region : parent.allRegions()) {
        ConstantPool pool = ConstantPool.of(region, outer);
        for (Block block : region) {
          for (Operation op : block) {
            if (op.resultCount() > 0
                && replaceAll(op.allResults(), pool)
                && Effects.isRemovable(op)) {
              op.erase();
            } else if (op.regionCount() > 0) {
              inside(op, pool);
            }
          }
          replaceAll(block.arguments(), pool);
        }
      }
    }

    private boolean replaceAll(List<Value> values, ConstantPool pool) {
      boolean all = true;
      for (int i = 0; i < values.size(); i++) {
        Value value = values.get(i);
        ConstantPropagation.Fact fact = constants.factOf(value);
        Value constant =
            fact == null || fact.constant() == null || fact.origin() == null
                ? null
                : pool.get(fact.origin(), fact.constant(), value.type(), rewriter);
        if (constant != null) {
          value.replaceUsesWith(constant);
        }
        all &= constant != null;
      }
      return all;
    }
  }
}
