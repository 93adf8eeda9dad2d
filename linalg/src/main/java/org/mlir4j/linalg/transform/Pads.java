package org.mlir4j.linalg.transform;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/** Builds and takes apart the pads whose padding is one value. */
public final class Pads {
  private Pads() {}

  /** The one padding element of a pad that has one, as a value that can be used outside it. */
  public static Value uniformElement(Builder builder, PadOp pad) {
    Value element = pad.region().entry().terminator().operandAt(0);
    return element instanceof OpResult constant && pad.region().defines(element)
        ? builder.clone(constant.owner(), new Cloner()).resultAt(0)
        : element;
  }

  /** A pad at the end of each dimension. */
  static PadOp atEnd(
      Builder builder,
      Type type,
      Value source,
      List<FoldResult> high,
      Value padding,
      boolean nofold) {
    PadOp pad =
        Tensor.pad(
            builder,
            type,
            source,
            List.of(),
            MixedValues.dynamics(high),
            new long[high.size()],
            MixedValues.statics(high),
            nofold);
    return withBody(builder, pad, () -> padding);
  }

  /** Gives a new pad a body that yields what is built in it. */
  static PadOp withBody(Builder builder, PadOp pad, Supplier<Value> padding) {
    builder.addBlock(
        pad.region(),
        Collections.nCopies(Tensor.typeOf(pad.result()).rank(), builder.context().index()),
        _ -> Tensor.yieldOp(builder, padding.get()));
    return pad;
  }
}
