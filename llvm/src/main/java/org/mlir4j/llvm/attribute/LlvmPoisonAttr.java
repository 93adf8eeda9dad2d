package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** The constant that {@code mlir.poison} gives. */
@AttributeDef("llvm.poison")
public abstract class LlvmPoisonAttr extends DialectAttribute {}
