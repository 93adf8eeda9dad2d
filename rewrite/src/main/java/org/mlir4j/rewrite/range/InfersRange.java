package org.mlir4j.rewrite.range;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Trait;

/** The op can bound its integer results, or the counters among its regions' arguments. */
public interface InfersRange extends Trait {
  /**
   * The range of such a value; null if it can be anything.
   *
   * @param operands gives the range of each integer operand
   */
  @Nullable IntegerRange rangeOf(Value value, Function<Value, IntegerRange> operands);
}
