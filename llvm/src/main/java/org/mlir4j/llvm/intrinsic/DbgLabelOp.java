package org.mlir4j.llvm.intrinsic;

import org.mlir4j.llvm.debug.DILabelAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Says where a label of the source is. */
@Op("llvm.intr.dbg.label")
@Format("$label attr-dict")
public abstract class DbgLabelOp extends IntrinsicOp {
  @Override
  public Intrinsic intrinsic() {
    return plain().withImmediates(0, "label");
  }

  @Property
  public abstract DILabelAttr label();
}
