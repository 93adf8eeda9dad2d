package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Reads a variable just before or after it changes, as one atomic step. */
@Op(value = "acc.atomic.capture", implicitTerminator = "acc.terminator")
@Format("oilist(" + Clauses.IF + ") $region attr-dict")
public abstract class AtomicCaptureOp extends AccOp implements RecursiveEffects {
  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  @Override
  protected void verifyRegions() {
    List<Operation> ops = region().entry().ops();
    require(ops.size() == 3, "it must hold two atomic ops");
    if (!(ops.get(0) instanceof AtomicOp first
        && ops.get(1) instanceof AtomicOp second
        && (first instanceof AtomicOp.AtomicReadOp
            ? !(second instanceof AtomicOp.AtomicReadOp)
            : first instanceof AtomicOp.AtomicUpdateOp
                && second instanceof AtomicOp.AtomicReadOp))) {
      throw ops.getFirst()
          .error("a capture is a read and then a change, or an update and then a read");
    }
    if (first.x() != second.x()) {
      throw first.error("both ops of a capture must access the same variable");
    }
  }
}
