package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Functions that run after {@code main}. */
@Op("llvm.mlir.global_dtors")
@Format("`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict")
public abstract class GlobalDtorsOp extends StructorsOp {
  @Override
  @Property(name = "dtors")
  public abstract List<SymbolRefAttr> functions();
}
