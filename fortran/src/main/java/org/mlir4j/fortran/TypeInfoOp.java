package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** What is known of a derived type: its parent, its bindings and the defaults of its components. */
@Op(value = "fir.type_info", implicitTerminator = "fir.end")
@Format(
    "$sym_name (`abstract` $abstract^)? (`noinit` $no_init^)? (`nodestroy` $no_destroy^)? (`nofinal` $no_final^)? (`extends` $parent_type^)? attr-dict `:` $type (`dispatch_table` $dispatch_table^)? (`component_info` $component_info^)?")
public abstract class TypeInfoOp extends FirOp implements IsolatedFromAbove, Symbol {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract Type type();

  @Property(name = "parent_type")
  public abstract @Nullable Type parentType();

  @Property(name = "abstract")
  public abstract boolean isAbstract();

  @Property(name = "no_init")
  public abstract boolean noInit();

  @Property(name = "no_destroy")
  public abstract boolean noDestroy();

  @Property(name = "no_final")
  public abstract boolean noFinal();

  @Body(name = "dispatch_table", maxBlocks = 1)
  public abstract Region dispatchTable();

  @Body(name = "component_info", maxBlocks = 1)
  public abstract Region componentInfo();

  @Override
  protected void verifySelf() {
    require(
        type() instanceof RecordType
            && (parentType() == null || parentType() instanceof RecordType),
        "the type and its parent must be derived types");
    for (Block block : dispatchTable()) {
      for (Operation op : block) {
        if (!(op instanceof DTEntryOp || op instanceof FirEndOp)) {
          throw op.error("a dispatch table holds only fir.dt_entry");
        }
      }
    }
  }
}
