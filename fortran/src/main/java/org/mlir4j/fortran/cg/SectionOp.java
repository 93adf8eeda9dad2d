package org.mlir4j.fortran.cg;

import java.util.List;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Operand;

/**
 * An op that reaches into an array through its extents, its lower bounds and a section. Each may be
 * absent.
 */
public abstract class SectionOp extends FirOp implements SizedOperandSegments {
  @Operand
  public abstract Value base();

  @Operand(Holds.Integral.class)
  public abstract OperandRange shape();

  @Operand(Holds.Integral.class)
  public abstract OperandRange shift();

  @Operand(Holds.Integral.class)
  public abstract OperandRange slice();

  @Operand(Holds.Coordinate.class)
  public abstract OperandRange subcomponent();

  /** The offset and the length of the substring that it picks, or nothing. */
  public List<Value> substring() {
    return List.of();
  }

  /** Whether the extents, the lower bounds and the slice are each absent or of this rank. */
  public final boolean hasRank(int rank) {
    return (shape().isEmpty() || shape().size() == rank)
        && (shift().isEmpty() || shift().size() == rank)
        && (slice().isEmpty() || slice().size() == 3 * rank);
  }

  /** Whether it picks a component or a substring of each element. */
  public boolean picksPart() {
    return !subcomponent().isEmpty() || !substring().isEmpty();
  }
}
