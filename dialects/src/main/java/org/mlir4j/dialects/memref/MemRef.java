package org.mlir4j.dialects.memref;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Folding;
import org.mlir4j.schema.DialectDef;

/** Buffers, their elements and views of them. */
@DialectDef("memref")
public final class MemRef extends MemRefOps implements Dialect {
  MemRef() {}

  /** The type of a value that is a ranked memref. */
  public static MemRefType typeOf(Value memref) {
    return (MemRefType) memref.type();
  }

  /** Whether the last dimension, if there is one, is known to have stride 1. */
  public static boolean hasUnitStride(MemRefType type) {
    if (type.hasIdentityLayout() || type.rank() == 0) {
      return true;
    }
    StridedLayoutAttr layout = type.strided();
    return layout != null && layout.stride(type.rank() - 1) == 1;
  }

  /** Whether the type states its sizes, strides and offset. */
  public static boolean isStatic(MemRefType type) {
    StridedLayoutAttr layout = type.strided();
    return type.hasStaticShape()
        && layout != null
        && layout.offset() != ShapedType.DYNAMIC
        && Arrays.stream(layout.strides()).noneMatch(stride -> stride == ShapedType.DYNAMIC);
  }

  /** Allocates on the heap, with a size for each dynamic dimension. */
  public static Value alloc(Builder builder, MemRefType type, Value... dynamicSizes) {
    return alloc(builder, type, List.of(dynamicSizes), List.of());
  }

  /** Allocates on the stack, with a size for each dynamic dimension. */
  public static Value alloca(Builder builder, MemRefType type, Value... dynamicSizes) {
    return alloca(builder, type, List.of(dynamicSizes), List.of());
  }

  /** The size of one dimension. */
  public static Value dim(Builder builder, Value memref, int dimension) {
    return dim(builder, memref, Arith.constantIndex(builder, dimension));
  }

  /** The size of each dimension of a ranked memref. */
  public static List<FoldResult> sizes(Builder builder, Value memref) {
    MemRefType type = typeOf(memref);
    List<Value> dynamics = new ArrayList<>();
    for (int i = 0; i < type.rank(); i++) {
      if (type.isDynamic(i)) {
        dynamics.add(Folding.simplify(builder, dim(builder, memref, i)));
      }
    }
    return MixedValues.of(builder.context(), type.shape(), dynamics);
  }

  /** A view of a slice, of the source's rank. */
  public static Value subview(Builder builder, Value source, Slice slice) {
    Slice stated = slice.statableIn(builder, typeOf(source));
    return subview(
        builder, SubViewOp.typeFor(typeOf(source), stated, new BitSet()), source, stated);
  }

  /** A view of a slice, whose type may leave out dimensions of size 1. */
  public static Value subview(Builder builder, MemRefType type, Value source, Slice slice) {
    return sliced(builder, "memref.subview", type, source, slice);
  }

  /** A view of a buffer with one offset, and sizes and strides, that ignore the source's. */
  public static Value reinterpretCast(
      Builder builder, MemRefType type, Value source, Slice layout) {
    return sliced(builder, "memref.reinterpret_cast", type, source, layout);
  }

  private static Value sliced(
      Builder builder, String opName, MemRefType type, Value source, Slice slice) {
    return builder
        .create(slice.addTo(builder.state(opName).addOperand(source)).addResult(type))
        .resultAt(0);
  }

  /** A view that splits dimensions into those of these sizes. */
  public static Value expandShape(
      Builder builder, Type type, Value source, Reassociation groups, List<FoldResult> sizes) {
    return expandShape(
        builder, type, source, groups, MixedValues.dynamics(sizes), MixedValues.statics(sizes));
  }

  /** The memref as one of this type, which is the memref itself if it has the type. */
  public static Value castTo(Builder builder, Type type, Value memref) {
    return memref.type() == type ? memref : cast(builder, type, memref);
  }

  /** Throws unless there is one index for each dimension of a ranked memref. */
  public static void verifyIndexCount(Operation op, Value memref, int count) {
    ShapeChecks.verifyIndexCount(op, typeOf(memref), count);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return Arith.constantOrPoison(builder, constant, type);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
