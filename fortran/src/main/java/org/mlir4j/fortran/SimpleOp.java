package org.mlir4j.fortran;

import org.mlir4j.schema.Format;

/** An op that is written as its operands and its function type. */
@Format("operands attr-dict `:` functional-type(operands, results)")
public abstract class SimpleOp extends FirOp {}
