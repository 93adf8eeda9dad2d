package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** A table of comdat selectors. */
@Op("llvm.comdat")
@Format("$sym_name $body attr-dict")
public abstract class ComdatOp extends Operation
    implements Symbol, SymbolScope, NoTerminator, NoRegionArguments {

  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region body();

  @Override
  protected void verifyRegions() {
    for (Operation op : body().entry()) {
      if (!(op instanceof ComdatSelectorOp)) {
        throw op.error("only selectors can stand in 'llvm.comdat'");
      }
    }
  }
}
