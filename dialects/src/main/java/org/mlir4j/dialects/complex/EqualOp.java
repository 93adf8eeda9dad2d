package org.mlir4j.dialects.complex;

import org.mlir4j.schema.Op;

/** Whether both parts are equal. */
@Op("complex.eq")
public abstract class EqualOp extends ComplexComparisonOp {}
