package org.mlir4j.gpu.nvvm;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.llvm.attribute.ConstantRangeAttr;
import org.mlir4j.rewrite.range.InfersRange;
import org.mlir4j.rewrite.range.IntegerRange;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Reads a special register that never changes, and whose range may be known. */
@Format("(`range` $range^)? attr-dict `:` type($res)")
public abstract class BoundedRegisterOp extends SpecialRegisterOp implements Pure, InfersRange {
  @Property
  public abstract @Nullable ConstantRangeAttr range();

  @Override
  IntrinsicCall intrinsic() {
    return super.intrinsic().within(range());
  }

  @Override
  protected void verifySelf() {
    ConstantRangeAttr range = range();
    if (range != null && range.lower() == range.upper()) {
      WideInt bound = range.lower().value();
      require(
          bound.isZero() || bound.isAllOnes(),
          "the bounds of a range may be equal only if they are the least or the greatest value");
    }
  }

  @Override
  public @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands) {
    ConstantRangeAttr range = range();
    if (range == null || range.lower().type() != value.type()) {
      return null;
    }
    WideInt lower = range.lower().value();
    WideInt upper = range.upper().value();
    return lower.compareUnsigned(upper) < 0
        ? IntegerRange.between(lower, upper.sub(WideInt.one(upper.width())), false)
        : null;
  }
}
