package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Starts or ends the life of variables' copies, outside any region. */
@Format(
    value =
        "oilist("
            + Clauses.IF
            + " | `async` `` custom<ValuesOrFlag>($asyncOperand, type($asyncOperand), $async)"
            + " | `wait_devnum` `(` $waitDevnum `:` type($waitDevnum) `)`"
            + " | `wait` `` custom<ValuesOrFlag>($waitOperands, type($waitOperands), $wait) | "
            + Clauses.DATA
            + ") attr-dict-with-keyword",
    custom = Clauses.ValuesOrFlag.class)
public abstract class DataLifetimeOp extends AccOp
    implements Guarded, SizedOperandSegments, MemoryEffects {
  @Override
  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value asyncOperand();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value waitDevnum();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange waitOperands();

  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange dataClauseOperands();

  @Property
  public abstract boolean async();

  @Property(name = "wait")
  public abstract boolean waitsForAll();

  @Override
  public List<EffectOn> memoryEffects() {
    return DEVICE_EFFECTS;
  }

  @Override
  protected void verifySelf() {
    require(!dataClauseOperands().isEmpty(), "it needs a variable");
    require(
        asyncOperand() == null || !async(), "'async' cannot stand both with and without a queue");
    require(
        waitDevnum() == null || !waitOperands().isEmpty(),
        "'wait_devnum' needs queues to wait for");
    require(
        waitOperands().isEmpty() || !waitsForAll(),
        "'wait' cannot stand both with and without queues");
  }

  /** op if(constant) → op, or nothing */
  @Canonicalize
  boolean decide(Rewriter rewriter) {
    return Guarded.decide(this, ifCond(), rewriter);
  }

  /** Starts it. */
  @Op("acc.enter_data")
  public abstract static class EnterDataOp extends DataLifetimeOp {
    @Override
    protected void verifySelf() {
      super.verifySelf();
      verifyOrigins(
          dataClauseOperands(),
          "acc.copyin, acc.create or acc.attach",
          op ->
              op instanceof DataEntryOp.CopyinOp
                  || op instanceof DataEntryOp.CreateOp
                  || op instanceof DataEntryOp.AttachOp);
    }
  }

  /** Ends it. */
  @Op("acc.exit_data")
  public abstract static class ExitDataOp extends DataLifetimeOp {
    @Property(name = "finalize")
    public abstract boolean isFinal();
  }
}
