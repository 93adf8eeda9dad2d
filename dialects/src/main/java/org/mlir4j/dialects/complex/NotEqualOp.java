package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** Whether either part differs. */
@Op("complex.neq")
public abstract class NotEqualOp extends ComplexComparisonOp {}
