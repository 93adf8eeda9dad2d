package org.mlir4j.ir.text;

import java.util.List;
import org.mlir4j.ir.affine.AffineMap;

/** An affine map that was written over SSA values, and those values: dimensions, then symbols. */
public record AffineApplication(AffineMap map, List<ValueName> operands) {}
