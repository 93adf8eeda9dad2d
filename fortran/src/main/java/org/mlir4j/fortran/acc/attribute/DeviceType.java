package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/**
 * The sort of device that a clause is meant for. {@code NONE} stands for all that are not named.
 */
@Enumeration(width = 32)
public enum DeviceType {
  NONE,
  STAR,
  DEFAULT,
  HOST,
  MULTICORE,
  NVIDIA,
  RADEON
}
