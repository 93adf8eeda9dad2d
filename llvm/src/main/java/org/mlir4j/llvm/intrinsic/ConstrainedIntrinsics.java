package org.mlir4j.llvm.intrinsic;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.ConstrainedRounding;
import org.mlir4j.llvm.attribute.ExceptionBehavior;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Float conversions that state their rounding, and whether their exceptions matter. */
public final class ConstrainedIntrinsics {
  private ConstrainedIntrinsics() {}

  /** A conversion whose exceptions may matter. */
  @Format("$operand $fpExceptionBehavior attr-dict `:` type($operand) `to` type($result)")
  public abstract static class Conversion extends IntrinsicOp implements Pure {
    @Operand(Takes.Compatible.class)
    public abstract Value operand();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0).withImmediates(1, "fpExceptionBehavior");
    }

    @Property
    public abstract ExceptionBehavior fpExceptionBehavior();

    @Override
    final Attribute toLlvm(String property, Attribute stored) {
      return StringAttr.get(
          context(),
          this instanceof Rounded rounded && property.equals("roundingmode")
              ? "round." + rounded.roundingmode().keyword()
              : "fpexcept." + fpExceptionBehavior().keyword());
    }

    @Override
    final Attribute fromLlvm(String property, Attribute argument) {
      String text = argument instanceof StringAttr name ? name.value() : "";
      return Parser.parseWhole(
          context(),
          text.substring(text.indexOf('.') + 1),
          definition().propertyAt(definition().propertyIndex(property)).kind()::parse);
    }
  }

  /** A conversion that may have to round. */
  @Format(
      "$operand $roundingmode $fpExceptionBehavior attr-dict `:` type($operand) `to` type($result)")
  public abstract static class Rounded extends Conversion {
    @Override
    public Intrinsic intrinsic() {
      return plain()
          .onResults(0)
          .onArguments(0)
          .withImmediates(1, "roundingmode", "fpExceptionBehavior");
    }

    @Property
    public abstract ConstrainedRounding roundingmode();
  }

  /** An unsigned integer as a float. */
  @Op("llvm.intr.experimental.constrained.uitofp")
  public abstract static class ConstrainedUIToFPOp extends Rounded {}

  /** A signed integer as a float. */
  @Op("llvm.intr.experimental.constrained.sitofp")
  public abstract static class ConstrainedSIToFPOp extends Rounded {}

  /** A float in a narrower format. */
  @Op("llvm.intr.experimental.constrained.fptrunc")
  public abstract static class ConstrainedFPTruncOp extends Rounded {}

  /** A float in a wider format. */
  @Op("llvm.intr.experimental.constrained.fpext")
  public abstract static class ConstrainedFPExtOp extends Conversion {}
}
