package org.mlir4j.dialects.ub;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Ends a block that no defined run of the program reaches. */
@Op("ub.unreachable")
@Format("attr-dict")
public abstract class UnreachableOp extends Operation implements Terminator {}
