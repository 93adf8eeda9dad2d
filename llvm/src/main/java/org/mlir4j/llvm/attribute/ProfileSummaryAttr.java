package org.mlir4j.llvm.attribute;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The totals of a profile. */
@AttributeDef("llvm.profile_summary")
@Format("`<` struct(params) `>`")
public abstract class ProfileSummaryAttr extends DialectAttribute {

  @Property
  public abstract ProfileFormat format();

  @Property(value = Unsigned.class, name = "total_count")
  public abstract long totalCount();

  @Property(value = Unsigned.class, name = "max_count")
  public abstract long maxCount();

  @Property(value = Unsigned.class, name = "max_internal_count")
  public abstract long maxInternalCount();

  @Property(value = Unsigned.class, name = "max_function_count")
  public abstract long maxFunctionCount();

  @Property(value = Unsigned.class, name = "num_counts")
  public abstract long numCounts();

  @Property(value = Unsigned.class, name = "num_functions")
  public abstract long numFunctions();

  @Property(value = Unsigned.class, name = "is_partial_profile")
  public abstract @Nullable Long isPartialProfile();

  @Property(name = "partial_profile_ratio")
  public abstract @Nullable FloatAttr partialProfileRatio();

  @Property(name = "detailed_summary")
  public abstract List<ProfileDetailAttr> detailedSummary();
}
