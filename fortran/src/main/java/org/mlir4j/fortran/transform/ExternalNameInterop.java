package org.mlir4j.fortran.transform;

import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Gives external procedures and common blocks the names that other Fortran compilers give them. */
@PassDef(value = "external-name-interop", on = "builtin.module")
public record ExternalNameInterop(
    @Option(value = "End each name with an underscore", byDefault = "true")
        boolean appendUnderscore)
    implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    Names.rename(
        module,
        context,
        (op, name) -> {
          if (!Names.isExternal(name)) {
            return name;
          }
          if (!(op instanceof GlobalOp)) {
            op.setAttribute("fir.internal_name", StringAttr.get(op.context(), name));
          }
          return Names.external(name, appendUnderscore);
        });
  }
}
