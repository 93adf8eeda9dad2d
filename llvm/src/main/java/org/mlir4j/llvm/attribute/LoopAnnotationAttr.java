package org.mlir4j.llvm.attribute;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** All that is known of, or wanted for, the loop that a branch closes. */
@AttributeDef("llvm.loop_annotation")
@Format("`<` struct(params) `>`")
public abstract class LoopAnnotationAttr extends DialectAttribute {

  @Property(As.Bool.class)
  public abstract @Nullable Boolean disableNonforced();

  @Property
  public abstract @Nullable LoopVectorizeAttr vectorize();

  @Property
  public abstract @Nullable LoopInterleaveAttr interleave();

  @Property
  public abstract @Nullable LoopUnrollAttr unroll();

  @Property
  public abstract @Nullable LoopUnrollAndJamAttr unrollAndJam();

  @Property
  public abstract @Nullable LoopLicmAttr licm();

  @Property
  public abstract @Nullable LoopDistributeAttr distribute();

  @Property
  public abstract @Nullable LoopPipelineAttr pipeline();

  @Property
  public abstract @Nullable LoopPeeledAttr peeled();

  @Property
  public abstract @Nullable LoopUnswitchAttr unswitch();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean mustProgress();

  @Property(As.Bool.class)
  public abstract @Nullable Boolean isVectorized();

  @Property
  public abstract @Nullable FusedLocation startLoc();

  @Property
  public abstract @Nullable FusedLocation endLoc();

  @Property(byDefault = "[]")
  public abstract List<AccessGroupAttr> parallelAccesses();

  @Override
  public String alias() {
    return "loop_annotation";
  }
}
