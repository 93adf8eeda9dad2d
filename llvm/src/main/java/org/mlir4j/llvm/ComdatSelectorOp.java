package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.llvm.attribute.ComdatKind;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** A group of sections that the linker keeps or drops together. */
@Op("llvm.comdat_selector")
@Format("$sym_name $comdat attr-dict")
public abstract class ComdatSelectorOp extends Operation implements Symbol {

  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property(name = "comdat")
  public abstract ComdatKind kind();
}
