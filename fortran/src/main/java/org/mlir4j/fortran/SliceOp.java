package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SliceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/**
 * A section: first index, last index and step for each dimension, then perhaps a component and a
 * substring. An undefined last index picks one element.
 */
@Op("fir.slice")
@Format(
    "$triples (`path` $fields^)? (`substr` $substr^)? attr-dict `:` functional-type(operands, results)")
public abstract class SliceOp extends FirOp implements NoMemoryEffect, SizedOperandSegments {
  @Operand(Holds.Integral.class)
  public abstract OperandRange triples();

  @Operand(Holds.Coordinate.class)
  public abstract OperandRange fields();

  @Operand(Holds.Integral.class)
  public abstract OperandRange substr();

  @Result(SliceType.class)
  public abstract Value res();

  /** The number of dimensions that are left by a list of triples. */
  static int rankAfter(List<Value> triples) {
    int rank = 0;
    for (int i = 1; i < triples.size(); i += 3) {
      rank += triples.get(i).definingOp() instanceof UndefOp ? 0 : 1;
    }
    return rank;
  }

  @Override
  protected void verifySelf() {
    require(
        !triples().isEmpty() && triples().size() == 3 * Bounds.rankOf(res()),
        "it needs a first index, a last index and a step for each dimension");
    require(substr().isEmpty() || substr().size() == 2, "a substring is an offset and a length");
  }
}
