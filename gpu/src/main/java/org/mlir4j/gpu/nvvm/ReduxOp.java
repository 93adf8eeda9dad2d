package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Combines a value of each of a warp's lanes in a mask. */
@Op("nvvm.redux.sync")
@Format("$kind $value `,` $mask attr-dict `:` type($value) `->` type($result)")
public abstract class ReduxOp extends NvvmOp {
  /** How two values combine. */
  @Enumeration(attribute = "nvvm.redux_kind", width = 32, brackets = false)
  public enum ReduxKind {
    @Case(value = 1)
    ADD,
    @Case(value = 2)
    AND,
    @Case(value = 3)
    MAX,
    @Case(value = 4)
    MIN,
    @Case(value = 5)
    OR,
    @Case(value = 6)
    UMAX,
    @Case(value = 7)
    UMIN,
    @Case(value = 8)
    XOR,
    @Case(value = 9)
    FMIN,
    @Case(value = 10)
    FMAX
  }

  @Operand(Holds.Word.class)
  public abstract Value value();

  @Property
  public abstract ReduxKind kind();

  @Operand(Is.I32.class)
  public abstract Value mask();

  @Property(value = As.Bool.class, name = "abs", byDefault = "false")
  public abstract boolean ofMagnitudes();

  @Property(value = As.Bool.class, name = "nan", byDefault = "false")
  public abstract boolean keepsNaN();

  @Result(Holds.Word.class)
  @TypeOf("value")
  public abstract Value result();

  private boolean isFloat() {
    return kind() == ReduxKind.FMIN || kind() == ReduxKind.FMAX;
  }

  @Override
  protected void verifySelf() {
    require(
        isFloat() == value().type() instanceof FloatType,
        "'%s' does not combine values of type %s",
        word(kind()),
        value().type());
    require(isFloat() || !(ofMagnitudes() || keepsNaN()), "'abs' and 'nan' are for f32 only");
  }

  @Override
  public boolean runsOn(Chip chip) {
    return chip.version() >= 80;
  }

  private String modifiers() {
    return when(ofMagnitudes(), ".abs") + when(keepsNaN(), ".NaN");
  }

  @Override
  IntrinsicCall intrinsic() {
    return call("redux.sync." + word(kind()) + modifiers());
  }

  @Override
  public @Nullable String ptx() {
    String name = word(kind());
    return isFloat()
        ? null
        : "redux.sync."
            + switch (kind()) {
              case AND, OR, XOR -> name + ".b32";
              case UMAX, UMIN -> name.substring(1) + ".u32";
              default -> name + ".s32";
            }
            + " $0, $1, $2;";
  }
}
