package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** What a function may do to each kind of memory. */
@AttributeDef("llvm.memory_effects")
@Format("`<` struct(params) `>`")
public abstract class MemoryEffectsAttr extends DialectAttribute {

  @Property
  public abstract ModRef other();

  @Property
  public abstract ModRef argMem();

  @Property
  public abstract ModRef inaccessibleMem();

  @Property
  public abstract ModRef errnoMem();

  @Property
  public abstract ModRef targetMem0();

  @Property
  public abstract ModRef targetMem1();
}
