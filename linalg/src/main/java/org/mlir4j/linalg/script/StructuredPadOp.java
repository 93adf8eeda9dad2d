package org.mlir4j.linalg.script;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.transform.OperandPadding;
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
public abstract class StructuredPadOp extends RewritingOp implements Applicable {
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

  @Override
  public void apply(Application run) {
    for (List<Long> order : transposePaddings()) {
      if (IntStream.range(0, order.size()).anyMatch(i -> order.get(i) != i)) {
        throw error(
            "'transpose_paddings' is not supported: a padded operand keeps the order of its dimensions");
      }
    }
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          OperandPadding.Options options =
              new OperandPadding.Options(
                  multiples(run, op),
                  run.attempt(this::values),
                  IntStream.range(0, nofoldFlags().size())
                      .filter(i -> nofoldFlags().get(i) != 0)
                      .boxed()
                      .collect(Collectors.toSet()));
          OperandPadding.Padded padded =
              run.attempt(() -> OperandPadding.pad(run.rewriter(), op, options));
          run.add(padded(), padded.op());
          run.addAll(pad(), padded.pads());
          run.rewriter()
              .replace(
                  op,
                  IntStream.range(0, op.resultCount())
                      .mapToObj(i -> copyBack(run, padded.results().get(i), op.initOf(i)))
                      .toList());
        });
  }

  private Map<Integer, Long> multiples(Application run, StructuredOp op) {
    List<FoldResult> given = run.sizes(orEmpty(staticPadToMultipleOf()), padToMultipleOf(), op);
    long[] ranges = op.staticLoopRanges();
    Map<Integer, Long> multiples = new TreeMap<>();
    for (int i = 0; i < paddingDimensions().size(); i++) {
      long loop = paddingDimensions().get(i);
      Long multiple = given.isEmpty() ? Long.valueOf(1) : given.get(i).constantLong();
      if (multiple == null) {
        throw run.failure(op, "a multiple must be a constant");
      }
      if (loop < ranges.length
          && !(usePrescribedTensorShapes() && ranges[(int) loop] == ShapedType.DYNAMIC)) {
        multiples.put((int) loop, multiple);
      }
    }
    return multiples;
  }

  /** A string holds the text of an attribute. */
  private List<Attribute> values() {
    return paddingValues().stream()
        .map(value ->
            value instanceof StringAttr text ? context().parseAttribute(text.value()) : value)
        .toList();
  }

  private Value copyBack(Application run, Value result, Value init) {
    if (copyBackOp().equals("none")) {
      return result;
    }
    Operation copy =
        copyBackOp().equals("linalg.copy")
            ? Linalg.copy(run.rewriter(), result, init)
            : Bufferization.materializeInDestination(
                run.rewriter(), init.type(), result, init, false, false);
    run.add(copy(), copy);
    return copy.resultAt(0);
  }
}
