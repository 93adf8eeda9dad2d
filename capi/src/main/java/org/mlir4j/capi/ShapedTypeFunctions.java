package org.mlir4j.capi;

import static org.mlir4j.capi.Positions.index;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** Vectors, tensors and memrefs. */
final class ShapedTypeFunctions {
  private ShapedTypeFunctions() {}

  static Type mlirShapedTypeGetElementType(ShapedType type) {
    return type.elementType();
  }

  static boolean mlirShapedTypeHasRank(ShapedType type) {
    return type.hasRank();
  }

  static long mlirShapedTypeGetRank(ShapedType type) {
    return type.rank();
  }

  static boolean mlirShapedTypeHasStaticShape(ShapedType type) {
    return type.hasStaticShape();
  }

  static boolean mlirShapedTypeIsDynamicDim(ShapedType type, long dimension) {
    return type.isDynamic(index(dimension, type.rank()));
  }

  static boolean mlirShapedTypeIsStaticDim(ShapedType type, long dimension) {
    return !mlirShapedTypeIsDynamicDim(type, dimension);
  }

  static long mlirShapedTypeGetDimSize(ShapedType type, long dimension) {
    return type.size(index(dimension, type.rank()));
  }

  static boolean mlirShapedTypeIsDynamicSize(long size) {
    return size == ShapedType.DYNAMIC;
  }

  static boolean mlirShapedTypeIsStaticSize(long size) {
    return size != ShapedType.DYNAMIC;
  }

  static long mlirShapedTypeGetDynamicSize() {
    return ShapedType.DYNAMIC;
  }

  static boolean mlirShapedTypeIsDynamicStrideOrOffset(long value) {
    return value == ShapedType.DYNAMIC;
  }

  static boolean mlirShapedTypeIsStaticStrideOrOffset(long value) {
    return value != ShapedType.DYNAMIC;
  }

  static long mlirShapedTypeGetDynamicStrideOrOffset() {
    return ShapedType.DYNAMIC;
  }

  static Type mlirVectorTypeGet(long[] shape, Type element) {
    return VectorType.get(element, shape);
  }

  static @Nullable Type mlirVectorTypeGetChecked(Location location, long[] shape, Type element) {
    return Session.checked(location, () -> mlirVectorTypeGet(shape, element));
  }

  static Type mlirVectorTypeGetScalable(long[] shape, Pointer scalable, Type element) {
    BitSet flags = new BitSet();
    IntStream.range(0, shape.length).filter(scalable::flag).forEach(flags::set);
    return VectorType.get(element, shape, flags);
  }

  static @Nullable Type mlirVectorTypeGetScalableChecked(
      Location location, long[] shape, Pointer scalable, Type element) {
    return Session.checked(location, () -> mlirVectorTypeGetScalable(shape, scalable, element));
  }

  static boolean mlirVectorTypeIsScalable(VectorType type) {
    return VectorType.isScalable(type);
  }

  static boolean mlirVectorTypeIsDimScalable(VectorType type, long dimension) {
    return type.isScalable(index(dimension, type.rank()));
  }

  static Type mlirRankedTensorTypeGet(long[] shape, Type element, Optional<Attribute> encoding) {
    return RankedTensorType.get(element, shape, encoding.orElse(null));
  }

  static @Nullable Type mlirRankedTensorTypeGetChecked(
      Location location, long[] shape, Type element, Optional<Attribute> encoding) {
    return Session.checked(location, () -> mlirRankedTensorTypeGet(shape, element, encoding));
  }

  static @Nullable Attribute mlirRankedTensorTypeGetEncoding(RankedTensorType type) {
    return type.encoding();
  }

  static Type mlirUnrankedTensorTypeGet(Type element) {
    return UnrankedTensorType.get(element);
  }

  static @Nullable Type mlirUnrankedTensorTypeGetChecked(Location location, Type element) {
    return Session.checked(location, () -> UnrankedTensorType.get(element));
  }

  static Type mlirMemRefTypeGet(
      Type element, long[] shape, Optional<MemRefLayout> layout, Optional<Attribute> space) {
    return MemRefType.get(element, shape, layout.orElse(null), space.orElse(null));
  }

  static @Nullable Type mlirMemRefTypeGetChecked(
      Location location,
      Type element,
      long[] shape,
      Optional<MemRefLayout> layout,
      Optional<Attribute> space) {
    return Session.checked(location, () -> mlirMemRefTypeGet(element, shape, layout, space));
  }

  static Type mlirMemRefTypeContiguousGet(Type element, long[] shape, Optional<Attribute> space) {
    return MemRefType.get(element, shape, null, space.orElse(null));
  }

  static @Nullable Type mlirMemRefTypeContiguousGetChecked(
      Location location, Type element, long[] shape, Optional<Attribute> space) {
    return Session.checked(location, () -> mlirMemRefTypeContiguousGet(element, shape, space));
  }

  static Type mlirUnrankedMemRefTypeGet(Type element, Optional<Attribute> space) {
    return UnrankedMemRefType.get(element, space.orElse(null));
  }

  static @Nullable Type mlirUnrankedMemRefTypeGetChecked(
      Location location, Type element, Optional<Attribute> space) {
    return Session.checked(location, () -> mlirUnrankedMemRefTypeGet(element, space));
  }

  static Attribute mlirMemRefTypeGetLayout(MemRefType type) {
    MemRefLayout layout = type.layout();
    return layout != null
        ? layout.attribute()
        : AffineMapAttr.get(type.context(), type.layoutMap());
  }

  static AffineMap mlirMemRefTypeGetAffineMap(MemRefType type) {
    return type.layoutMap();
  }

  static @Nullable Attribute mlirMemRefTypeGetMemorySpace(MemRefType type) {
    return type.memorySpace();
  }

  static @Nullable Attribute mlirUnrankedMemrefGetMemorySpace(UnrankedMemRefType type) {
    return type.memorySpace();
  }

  static boolean mlirMemRefTypeGetStridesAndOffset(
      MemRefType type, Pointer strides, Pointer offset) {
    StridedLayoutAttr layout = type.strided();
    if (layout == null) {
      return false;
    }
    for (int i = 0; i < type.rank(); i++) {
      strides.setWord(i, layout.stride(i));
    }
    offset.setWord(0, layout.offset());
    return true;
  }
}
