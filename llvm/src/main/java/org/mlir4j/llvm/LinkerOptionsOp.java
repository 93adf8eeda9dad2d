package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Options that the module passes to the linker. */
@Op("llvm.linker_options")
@Format("$options attr-dict")
public abstract class LinkerOptionsOp extends Operation {

  @Property
  public abstract List<String> options();

  @Override
  protected void verifySelf() {
    Llvm.verifyInModule(this);
  }
}
