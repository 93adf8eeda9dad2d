package org.mlir4j.fortran.transform;

import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces the dots in the names that flang makes up, which some assemblers refuse. */
@PassDef(value = "compiler-generated-names", on = "builtin.module")
public record CompilerGeneratedNames() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    Names.rename(module, context, (_, name) -> Names.generated(name));
  }
}
