package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** The constant that {@code mlir.undef} gives. */
@AttributeDef("llvm.undef")
public abstract class UndefAttr extends DialectAttribute {}
