package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/** A level of parallelism. */
@Enumeration(attribute = "acc.par_level", width = 32)
public enum ParallelLevel {
  SEQ,
  GANG_DIM1,
  GANG_DIM2,
  GANG_DIM3,
  WORKER,
  VECTOR
}
