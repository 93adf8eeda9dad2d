package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Functions that run before {@code main}. */
@Op("llvm.mlir.global_ctors")
@Format("`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict")
public abstract class GlobalCtorsOp extends StructorsOp {
  @Override
  @Property(name = "ctors")
  public abstract List<SymbolRefAttr> functions();
}
