package org.mlir4j.dialects.affine;

/** What a value may be in an affine map, from the least to the most. */
public enum Role {
  /** Neither a dimension nor a symbol. */
  NONE,
  /** It is an affine function of the induction variables of affine loops. */
  DIMENSION,
  /** It does not change within its affine scope. A symbol may also serve as a dimension. */
  SYMBOL
}
