package org.mlir4j.linalg.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Pads the operands of each structured op to static sizes. */
@Op("transform.structured.pad")
@Format(
    value =
        "$target (`pad_to_multiple_of` custom<DynamicIndexList>($pad_to_multiple_of, $static_pad_to_multiple_of)^)? (`use_prescribed_tensor_shapes` $use_prescribed_tensor_shapes^)? attr-dict `:` functional-type(operands, results)",
    custom = DynamicIndexList.class)
public abstract class StructuredPadOp extends RewritingOp {
  @Property(name = "padding_values", byDefault = "[]")
  public abstract List<Attribute> paddingValues();

  @Property(name = "padding_dimensions", byDefault = "[]")
  public abstract List<Long> paddingDimensions();

  @Operand(value = HandleType.class, name = "pad_to_multiple_of")
  public abstract OperandRange padToMultipleOf();

  @Property(value = SizeLists.Integers.class, name = "static_pad_to_multiple_of")
  public abstract long @Nullable [] staticPadToMultipleOf();

  @Property(name = "nofold_flags", byDefault = "[]")
  public abstract List<Long> nofoldFlags();

  @Property(name = "transpose_paddings", byDefault = "[]")
  public abstract List<List<Long>> transposePaddings();

  @Property(name = "copy_back_op", byDefault = "\"bufferization.materialize_in_destination\"")
  public abstract String copyBackOp();

  @Property(name = "use_prescribed_tensor_shapes")
  public abstract boolean usePrescribedTensorShapes();

  @Result(value = HandleType.OpHandle.class, label = "padded")
  public abstract Value padded();

  @Result(value = HandleType.OpHandle.class, label = "pad")
  public abstract Value pad();

  @Result(value = HandleType.OpHandle.class, label = "copy")
  public abstract Value copy();

  @Override
  protected void verifySelf() {
    if (nofoldFlags().stream().anyMatch(flag -> flag != 0 && flag != 1)) {
      throw error("each of 'nofold_flags' must be 0 or 1");
    }
    if (paddingDimensions().stream().anyMatch(loop -> loop < 0)) {
      throw error("none of 'padding_dimensions' may be negative");
    }
    long[] multiples = orEmpty(staticPadToMultipleOf());
    MixedValues.verify(
        this,
        "multiples",
        multiples.length == 0 ? 0 : paddingDimensions().size(),
        multiples,
        padToMultipleOf());
    for (List<Long> order : transposePaddings()) {
      requirePermutation("transpose_paddings", order.stream().mapToLong(Long::longValue).toArray());
    }
    if (!List.of("bufferization.materialize_in_destination", "linalg.copy", "none")
        .contains(copyBackOp())) {
      throw error(
          "'copy_back_op' must be \"bufferization.materialize_in_destination\", \"linalg.copy\" or \"none\"");
    }
  }
}
