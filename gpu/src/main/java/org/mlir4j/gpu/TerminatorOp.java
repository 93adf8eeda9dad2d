package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Ends the body of a launch. */
@Op(value = "gpu.terminator", parents = "gpu.launch")
@Format("attr-dict")
public abstract class TerminatorOp extends Operation implements Pure, Terminator {}
