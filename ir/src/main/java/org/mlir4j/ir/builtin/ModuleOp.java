package org.mlir4j.ir.builtin;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.AffineScope;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.OptionalSymbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** A container of ops, with a table of their symbols. */
@Op(value = "builtin.module", defaultDialect = "builtin")
@Format("($sym_name^)? attr-dict-with-keyword $bodyRegion")
public abstract class ModuleOp extends Operation
    implements AffineScope,
        IsolatedFromAbove,
        NoRegionArguments,
        SymbolScope,
        OptionalSymbol,
        GraphRegions,
        NoTerminator {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract @Nullable String name();

  @Property(name = "sym_visibility")
  abstract @Nullable String visibilityKeyword();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region bodyRegion();

  /** The block that holds the module's ops. */
  public final Block body() {
    return bodyRegion().entry();
  }

  @Override
  protected void verifySelf() {
    if (!hasDiscardableAttributes()) {
      return;
    }
    for (NamedAttribute attribute : discardableAttributes().entries()) {
      if (!attribute.name().value().contains(".")) {
        throw error("attribute %s needs a dialect prefix", attribute.name());
      }
    }
  }

  /** The module that is all that this one holds, taken out of it; or else this one. */
  public final ModuleOp unwrapped() {
    if (body().hasOneOp() && body().firstOp() instanceof ModuleOp only) {
      only.detach();
      return only;
    }
    return this;
  }
}
