package org.mlir4j.gpu.nvvm;

import java.util.List;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Gives each lane a value of another lane of its warp, and perhaps whether there is such a lane.
 */
@Op("nvvm.shfl.sync")
@Format(
    "$kind $mask `,` $value `,` $offset `,` $clamp attr-dict `:` type($value) `->` type($result)")
public abstract class ShflOp extends NvvmOp {
  /** How the offset picks the other lane. */
  @Enumeration(attribute = "nvvm.shfl_kind", width = 32, brackets = false)
  public enum ShflKind {
    BFLY,
    UP,
    DOWN,
    IDX
  }

  @Operand(Is.I32.class)
  public abstract Value mask();

  @Operand(Holds.Word.class)
  public abstract Value value();

  @Operand(Is.I32.class)
  public abstract Value offset();

  @Operand(Is.I32.class)
  public abstract Value clamp();

  @Property
  public abstract ShflKind kind();

  @Property(name = "return_value_and_is_valid")
  public abstract boolean givesValidity();

  @Result
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Type type = value().type();
    if (givesValidity()) {
      require(
          isStructOf(result().type(), List.of(type, context().i1())),
          "with 'return_value_and_is_valid' the result must be a struct of %s and i1",
          type);
    } else {
      require(
          result().type() == type,
          "without 'return_value_and_is_valid' the result must be %s",
          type);
    }
  }

  @Override
  public boolean runsOn(Chip chip) {
    return chip.version() >= 30;
  }

  @Override
  IntrinsicCall intrinsic() {
    return call("shfl.sync." + word(kind()) + "." + value().type() + when(givesValidity(), "p"));
  }

  @Override
  public String ptx() {
    return "shfl.sync."
        + word(kind())
        + (givesValidity() ? ".b32 $0|$1, $3, $4, $5, $2;" : ".b32 $0, $2, $3, $4, $1;");
  }
}
