package org.mlir4j.dialects.ub;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** {@code #ub.poison}: the constant that stands for the result of an undefined operation. */
@AttributeDef("ub.poison")
public abstract class PoisonAttr extends DialectAttribute {}
