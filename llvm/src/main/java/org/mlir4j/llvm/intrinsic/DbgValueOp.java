package org.mlir4j.llvm.intrinsic;

import org.mlir4j.schema.Op;

/** Says which value a variable of the source has from here on. */
@Op("llvm.intr.dbg.value")
public abstract class DbgValueOp extends DbgVariableOp {}
