package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.GenerateOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns each tensor.pad into a fill that its source is inserted into. */
@PassDef("convert-tensor-to-linalg")
public record ConvertTensorToLinalg() implements Lowering {
  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    root.findAll(PadOp.class).forEach(pad -> decompose(rewriter, pad));
  }

  /** pad(x) → insert_slice(x, fill(empty)), with a tensor.generate if the padding varies */
  public static void decompose(Rewriter rewriter, PadOp pad) {
    if (Stream.concat(pad.lowPadding().stream(), pad.highPadding().stream())
        .anyMatch(width -> width instanceof IntegerAttr given && given.longValue() < 0)) {
      throw pad.error("a negative padding cannot be lowered");
    }
    rewriter.insertBefore(pad).locateAt(pad);
    RankedTensorType type = Tensor.typeOf(pad.result());
    List<Value> padded = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      if (type.isDynamic(i)) {
        padded.add(
            sum(
                rewriter,
                sum(rewriter, Linalg.size(rewriter, pad.source(), i), pad.lowPadding().get(i)),
                pad.highPadding().get(i)));
      }
    }
    Value background = background(rewriter, pad, type, padded);
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      FoldResult size = Linalg.size(rewriter, pad.source(), i);
      sizes.add(
          Tensor.typeOf(pad.source()).isDynamic(i) ? MixedValues.value(rewriter, size) : size);
    }
    rewriter.replace(
        pad,
        Tensor.insertSlice(
            rewriter,
            pad.source(),
            background,
            Slice.contiguous(
                rewriter.context(),
                MixedValues.constified(pad.lowPadding(), low -> low >= 0),
                sizes)));
  }

  private static Value background(
      Rewriter rewriter, PadOp pad, RankedTensorType type, List<Value> sizes) {
    if (pad.uniformElement() == null) {
      GenerateOp generate = Tensor.generate(rewriter, type, sizes);
      rewriter.moveRegion(pad.region(), generate.allRegions().getFirst());
      return generate.resultAt(0);
    }
    Value empty = Tensor.empty(rewriter, type, sizes);
    return Linalg.fill(rewriter, Pads.uniformElement(rewriter, pad), empty).resultAt(0);
  }

  private static Value sum(Rewriter rewriter, FoldResult a, FoldResult b) {
    return rewriter.fold(
        Arith.addi(rewriter, MixedValues.value(rewriter, a), MixedValues.value(rewriter, b)));
  }

  @Override
  public boolean removes(Operation op) {
    return op instanceof PadOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "linalg", "tensor");
  }
}
