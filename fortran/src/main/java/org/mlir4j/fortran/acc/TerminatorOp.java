package org.mlir4j.fortran.acc;

import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.RegionBranchTerminator;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** Ends the region of a construct that has no results. */
@Op("acc.terminator")
@Format("attr-dict")
public abstract class TerminatorOp extends AccOp implements Pure, RegionBranchTerminator {}
