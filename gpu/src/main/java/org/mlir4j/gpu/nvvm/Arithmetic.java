package org.mlir4j.gpu.nvvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Arithmetic that the llvm dialect has no op for. */
public final class Arithmetic {
  private Arithmetic() {}

  /** How a selector picks bytes. */
  @Enumeration(attribute = "nvvm.permute_mode", width = 32)
  public enum PermuteMode {
    DEFAULT,
    F4E,
    B4E,
    RC8,
    ECL,
    ECR,
    RC16
  }

  /** How the lanes of a factor are read. */
  @Enumeration(attribute = "nvvm.dot_accumulate_type", width = 32)
  public enum LaneSign {
    UNSIGNED,
    SIGNED
  }

  /** A rough reciprocal, for which subnormal numbers are zero. */
  @Op("nvvm.rcp.approx.ftz.f")
  @Format("$operand attr-dict `:` type($result)")
  public abstract static class RcpApproxFtzF32Op extends NvvmOp implements Pure {
    @Operand(Holds.F32.class)
    public abstract Value operand();

    @Result(Holds.F32.class)
    public abstract Value result();

    @Override
    public String ptx() {
      return "rcp.approx.ftz.f32 $0, $1;";
    }
  }

  /** Picks four bytes out of one word or two. */
  @Op("nvvm.prmt")
  @Format("$mode $selector `,` $low (`,` $high^)? attr-dict `:` type($result)")
  public abstract static class PermuteOp extends NvvmOp implements Pure {
    @Operand(Is.I32.class)
    public abstract Value low();

    @Operand(Is.I32.class)
    public abstract @Nullable Value high();

    @Operand(Is.I32.class)
    public abstract Value selector();

    @Property
    public abstract PermuteMode mode();

    @Result(Is.I32.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      boolean takesTwo = mode().compareTo(PermuteMode.B4E) <= 0;
      require(
          takesTwo == (high() != null),
          "the mode '%s' picks from %s",
          word(mode()),
          takesTwo ? "two words" : "one word");
    }

    private String suffix() {
      return when(mode() != PermuteMode.DEFAULT, "." + word(mode()));
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("prmt" + suffix());
    }

    @Override
    public String ptx() {
      return "prmt.b32" + suffix() + (high() != null ? " $0, $1, $2, $3;" : " $0, $1, 0, $2;");
    }
  }

  /** Adds the products of the lanes of two words to a third. */
  @Format("$a $a_type `,` $b $b_type `,` $c attr-dict `:` type($a) `,` type($b)")
  public abstract static class DotOp extends NvvmOp {
    @Operand(VectorType.class)
    public abstract Value a();

    @Property(name = "a_type")
    public abstract LaneSign signOfA();

    @Operand(VectorType.class)
    public abstract Value b();

    @Property(name = "b_type")
    public abstract LaneSign signOfB();

    @Operand(Is.I32.class)
    public abstract Value c();

    @Result(Is.I32.class)
    public abstract Value result();

    final void verifyLanes(int ofA) {
      Type first = VectorType.get(context().integer(Integer.SIZE / ofA), ofA);
      Type second = VectorType.get(context().integer(Byte.SIZE), 4);
      require(
          a().type() == first && b().type() == second,
          "its factors must be %s and %s",
          first,
          second);
    }

    final String signs(String width) {
      return "." + word(signOfA()).charAt(0) + width + "." + word(signOfB()).charAt(0) + width;
    }

    final IntrinsicCall product(String name) {
      return callOf(name + signs(""))
          .withCast("bitcast", a(), context().i32())
          .withCast("bitcast", b(), context().i32());
    }

    @Override
    public int oldestChip() {
      return 61;
    }
  }

  /** Four products of bytes. */
  @Op("nvvm.dot.accumulate.4way")
  public abstract static class DotAccumulate4WayOp extends DotOp {
    @Override
    protected void verifySelf() {
      verifyLanes(4);
    }

    @Override
    IntrinsicCall intrinsic() {
      return product("idp4a").with(c());
    }

    @Override
    public String ptx() {
      return "dp4a" + signs("32") + " $0, $1, $2, $3;";
    }
  }

  /** Two products of halves of a word with the low or the high two bytes of another. */
  @Op("nvvm.dot.accumulate.2way")
  public abstract static class DotAccumulate2WayOp extends DotOp {
    @Property(value = As.Bool.class, name = "b_hi")
    public abstract boolean takesHighBytes();

    @Override
    protected void verifySelf() {
      verifyLanes(2);
    }

    @Override
    IntrinsicCall intrinsic() {
      return product("idp2a").withFlag(takesHighBytes()).with(c());
    }

    @Override
    public String ptx() {
      return (takesHighBytes() ? "dp2a.hi" : "dp2a.lo") + signs("32") + " $0, $1, $2, $3;";
    }
  }
}
