package org.mlir4j.dialects.math.transform;

import org.mlir4j.ir.Value;

/** The two floats of a complex number. */
record Parts(Value re, Value im) {}
