package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Records a {@code use} statement for debuggers. */
@Op("fir.use_stmt")
@Format(
    "$module_name (`only_symbols` `[` $only_symbols^ `]`)? (`renames` `[` $renames^ `]`)? attr-dict")
public abstract class UseStmtOp extends FirOp implements MemoryEffects {
  @Property(name = "module_name")
  public abstract String moduleName();

  @Property(name = "only_symbols")
  public abstract @Nullable ArrayAttr onlySymbols();

  @Property
  public abstract @Nullable ArrayAttr renames();

  @Override
  public List<EffectOn> memoryEffects() {
    return List.of(new EffectOn(Effect.WRITE, null));
  }
}
