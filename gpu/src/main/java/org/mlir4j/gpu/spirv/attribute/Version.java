package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A version of SPIR-V. */
@Enumeration(attribute = "spirv.version", width = 32)
public enum Version {
  @Case(keyword = "v1.0")
  V_1_0,
  @Case(keyword = "v1.1")
  V_1_1,
  @Case(keyword = "v1.2")
  V_1_2,
  @Case(keyword = "v1.3")
  V_1_3,
  @Case(keyword = "v1.4")
  V_1_4,
  @Case(keyword = "v1.5")
  V_1_5,
  @Case(keyword = "v1.6")
  V_1_6;

  /** Whether this is the other or a later one. */
  public boolean isAtLeast(Version other) {
    return compareTo(other) >= 0;
  }

  /** The later of two. */
  public Version max(Version other) {
    return isAtLeast(other) ? this : other;
  }

  @Override
  public String toString() {
    return VersionCases.DEFINITION.keyword(this);
  }
}
