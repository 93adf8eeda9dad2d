package org.mlir4j.pdl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that call Java, and those that only a rewrite may hold. */
public final class Actions {
  private Actions() {}

  /** Asks a constraint that is supplied by name, which may also give results. */
  @Op(value = "pdl.apply_native_constraint", parents = "pdl.pattern")
  @Format("$name `(` $args `:` type($args) `)` (`:` type($results)^)? attr-dict")
  public abstract static class ApplyNativeConstraintOp extends Operation {
    @Property
    public abstract String name();

    @Operand(PdlType.class)
    public abstract OperandRange args();

    @Property(value = As.Bool.class, byDefault = "false")
    public abstract boolean isNegated();

    @Result(PdlType.class)
    public abstract List<Value> results();

    @Override
    protected void verifySelf() {
      if (args().isEmpty()) {
        throw error("a constraint needs at least one argument");
      }
      if (results().stream().anyMatch(result -> EntityKind.of(result) == EntityKind.OPERATION)) {
        throw error("a constraint cannot give an operation");
      }
    }
  }

  /** Calls a rewrite that is supplied by name. */
  @Op(value = "pdl.apply_native_rewrite", parents = "pdl.rewrite")
  @Format("$name (`(` $args^ `:` type($args) `)`)? (`:` type($results)^)? attr-dict")
  public abstract static class ApplyNativeRewriteOp extends Operation {
    @Property
    public abstract String name();

    @Operand(PdlType.class)
    public abstract OperandRange args();

    @Result(PdlType.class)
    public abstract List<Value> results();

    @Override
    protected void verifySelf() {
      if (args().isEmpty() && results().isEmpty()) {
        throw error("it needs at least one argument or result");
      }
    }
  }

  /** Erases an op. */
  @Op(value = "pdl.erase", parents = "pdl.rewrite")
  @Format("$opValue attr-dict")
  public abstract static class EraseOp extends Operation {
    @Operand(Holds.AnOp.class)
    public abstract Value opValue();
  }

  /** Joins types or values into a range. */
  @Op(value = "pdl.range", parents = "pdl.rewrite")
  public abstract static class RangeOp extends Concatenation {}

  /** Replaces an op by another op's results, or by values. */
  @Op(value = "pdl.replace", parents = "pdl.rewrite")
  @Format(
      "$opValue `with` (`(` $replValues^ `:` type($replValues) `)`)? ($replOperation^)? attr-dict")
  public abstract static class ReplaceOp extends Operation {
    @Operand(Holds.AnOp.class)
    public abstract Value opValue();

    @Operand(Holds.AnOp.class)
    public abstract @Nullable Value replOperation();

    @Operand(Holds.ValueOrValues.class)
    public abstract OperandRange replValues();

    @Override
    protected void verifySelf() {
      if (replOperation() != null && !replValues().isEmpty()) {
        throw error("the replacement is an operation or values, not both");
      }
    }
  }
}
