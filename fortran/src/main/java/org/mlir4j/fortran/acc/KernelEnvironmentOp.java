package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** The data and the queues of a compute construct, apart from its code. */
@Op("acc.kernel_environment")
@Format(
    value =
        "oilist("
            + Clauses.DATA
            + " | "
            + Clauses.ASYNC
            + " | "
            + Clauses.WAIT
            + ") $region attr-dict",
    custom = {Clauses.OptionalValues.class, Clauses.Wait.class})
public abstract class KernelEnvironmentOp extends QueuedOp
    implements RecursiveEffects, SingleBlock, NoTerminator, RegionBranch {
  @Override
  @Operand
  public abstract OperandRange dataClauseOperands();

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange asyncOperands();

  @Override
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange waitOperands();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return runsOnce(from);
  }

  /** kernel_environment wait(q) {} → wait(q) */
  @Canonicalize
  boolean keepOnlyWait(Rewriter rewriter) {
    ArrayAttr numbered = hasWaitDevnum();
    if (!region().entry().isEmpty()
        || !isForAll(waitOperandsDeviceType())
        || !isForAll(waitOnly())
        || (numbered != null
            && numbered.elements().contains(IntegerAttr.ofBool(context(), true)))) {
      return false;
    }
    if (!waitOperands().isEmpty() || Devices.isBare(waitOnly())) {
      rewriter.create(
          rewriter
              .state("acc.wait")
              .addOperands(waitOperands())
              .addOptionalOperand(null)
              .addOptionalOperand(null)
              .addOptionalOperand(null));
    }
    return rewriter.erase(this);
  }

  private static boolean isForAll(@Nullable ArrayAttr devices) {
    return Devices.count(devices) == 0 || Devices.isBare(devices);
  }
}
