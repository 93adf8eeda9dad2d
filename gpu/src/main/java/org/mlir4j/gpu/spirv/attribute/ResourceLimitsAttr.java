package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** How much a device has of what kernels use. */
@AttributeDef("spirv.resource_limits")
@Format("`<` struct(params) `>`")
public abstract class ResourceLimitsAttr extends DialectAttribute {
  @Property(name = "max_compute_shared_memory_size", byDefault = "16384 : i32")
  public abstract int maxComputeSharedMemorySize();

  @Property(name = "max_compute_workgroup_invocations", byDefault = "128 : i32")
  public abstract int maxComputeWorkgroupInvocations();

  @Property(name = "max_compute_workgroup_size", byDefault = "[128 : i32, 128 : i32, 64 : i32]")
  public abstract ArrayAttr maxComputeWorkgroupSize();

  @Property(name = "subgroup_size", byDefault = "32 : i32")
  public abstract int subgroupSize();

  @Property(name = "min_subgroup_size")
  public abstract @Nullable Integer minSubgroupSize();

  @Property(name = "max_subgroup_size")
  public abstract @Nullable Integer maxSubgroupSize();

  @Property(name = "cooperative_matrix_properties_khr")
  public abstract @Nullable ArrayAttr cooperativeMatrixPropertiesKhr();

  @Property(name = "cooperative_matrix_properties_nv")
  public abstract @Nullable ArrayAttr cooperativeMatrixPropertiesNv();

  /** The limits that every Vulkan device meets. */
  public static ResourceLimitsAttr minimal(Context context) {
    return (ResourceLimitsAttr) context.parseAttribute("#spirv.resource_limits<>");
  }
}
