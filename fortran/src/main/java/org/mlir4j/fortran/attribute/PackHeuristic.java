package org.mlir4j.fortran.attribute;

import org.mlir4j.schema.Enumeration;

/** When packing an array is expected to pay. */
@Enumeration(attribute = "fir.pack_array_heuristics", width = 32, flags = true)
public enum PackHeuristic {
  LOOP_ONLY
}
