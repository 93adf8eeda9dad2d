package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** The constant that {@code mlir.zero} gives. */
@AttributeDef("llvm.zero")
public abstract class ZeroAttr extends DialectAttribute {}
