package org.mlir4j.linalg.script;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Reports the ops of a handle as remarks. */
@Op("transform.print")
@Format("$target attr-dict (`:` type($target)^)?")
public abstract class PrintOp extends ScriptOp implements Applicable {
  @Operand(HandleType.OpHandle.class)
  public abstract @Nullable Value target();

  @Property
  public abstract @Nullable String name();

  @Property(name = "assume_verified")
  public abstract boolean assumeVerified();

  @Property(name = "use_local_scope")
  public abstract boolean useLocalScope();

  @Property(name = "skip_regions")
  public abstract boolean skipRegions();

  @Override
  public boolean consumes(int operand) {
    return false;
  }

  @Override
  public void apply(Application run) {
    Value target = target();
    for (Object each : target == null ? run.interpreter().root() : run.payload(target)) {
      Object shown =
          each instanceof Operation op && skipRegions()
              ? op.toString().lines().findFirst().orElse("")
              : each;
      context()
          .report(
              new Diagnostic(
                  Diagnostic.Severity.REMARK,
                  location(),
                  Objects.requireNonNullElse(name(), "payload") + ":\n" + shown));
    }
  }
}
