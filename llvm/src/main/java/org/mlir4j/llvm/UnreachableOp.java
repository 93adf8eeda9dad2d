package org.mlir4j.llvm;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** A place that the program never gets to. */
@Op("llvm.unreachable")
@Format("attr-dict")
public abstract class UnreachableOp extends Operation implements Terminator {}
