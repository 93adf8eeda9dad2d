package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The counts that make up one percentile of a profile. */
@AttributeDef("llvm.profile_summary_detailed")
@Format("`<` struct(params) `>`")
public abstract class ProfileDetailAttr extends DialectAttribute {

  @Property(value = Unsigned.class, name = "cut_off")
  public abstract long cutOff();

  @Property(value = Unsigned.class, name = "min_count")
  public abstract long minCount();

  @Property(value = Unsigned.class, name = "num_counts")
  public abstract long numCounts();
}
