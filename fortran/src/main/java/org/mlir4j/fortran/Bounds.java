package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.DimensionsType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/**
 * The lower bounds and the extents that a shape, a shift or both stand for. Either list may be
 * empty.
 */
public record Bounds(List<Value> origins, List<Value> extents) {
  /** Neither. */
  public static final Bounds NONE = new Bounds(List.of(), List.of());

  /** What a value was made from, or null if that cannot be seen. No value has {@link #NONE}. */
  public static @Nullable Bounds of(@Nullable Value shape) {
    if (shape == null) {
      return NONE;
    }
    Operation op = shape.definingOp();
    if (op instanceof ShapeOp) {
      return new Bounds(List.of(), List.copyOf(op.allOperands()));
    }
    if (op instanceof ShiftOp) {
      return new Bounds(List.copyOf(op.allOperands()), List.of());
    }
    if (!(op instanceof ShapeShiftOp)) {
      return null;
    }
    List<Value> origins = new ArrayList<>();
    List<Value> extents = new ArrayList<>();
    for (int i = 0; i < op.operandCount(); i += 2) {
      origins.add(op.operandAt(i));
      extents.add(op.operandAt(i + 1));
    }
    return new Bounds(origins, extents);
  }

  /** The rank of a shape, a shift or a slice, which is 0 if there is none. */
  static int rankOf(@Nullable Value value) {
    return value != null && value.type() instanceof DimensionsType type ? type.rank() : 0;
  }

  /** Builds the value that stands for these, if there are any. */
  public @Nullable Value build(Builder builder) {
    Context context = builder.context();
    if (origins.isEmpty()) {
      return extents.isEmpty()
          ? null
          : Fir.shape(builder, Fir.shapeType(context, extents.size()), extents);
    }
    if (extents.isEmpty()) {
      return Fir.shift(builder, Fir.shiftType(context, origins.size()), origins);
    }
    List<Value> pairs = new ArrayList<>();
    for (int i = 0; i < extents.size(); i++) {
      pairs.add(origins.get(i));
      pairs.add(extents.get(i));
    }
    return Fir.shapeShift(builder, Fir.shapeShiftType(context, extents.size()), pairs);
  }
}
