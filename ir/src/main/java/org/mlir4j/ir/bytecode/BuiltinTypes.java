package org.mlir4j.ir.bytecode;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** The encodings of the builtin types. Each starts with its code. */
final class BuiltinTypes {
  private static final int INTEGER = 0,
      INDEX = 1,
      FUNCTION = 2,
      FIRST_FLOAT = 3,
      COMPLEX = 9,
      MEMREF = 10,
      MEMREF_IN_SPACE = 11,
      NONE = 12,
      TENSOR = 13,
      ENCODED_TENSOR = 14,
      TUPLE = 15,
      UNRANKED_MEMREF = 16,
      UNRANKED_MEMREF_IN_SPACE = 17,
      UNRANKED_TENSOR = 18,
      VECTOR = 19,
      SCALABLE_VECTOR = 20;
  private static final List<FloatFormat> FLOATS =
      List.of(
          FloatFormat.BF16,
          FloatFormat.F16,
          FloatFormat.F32,
          FloatFormat.F64,
          FloatFormat.F80,
          FloatFormat.F128);
  private static final List<IntegerType.Signedness> SIGNS =
      List.of(
          IntegerType.Signedness.SIGNLESS,
          IntegerType.Signedness.SIGNED,
          IntegerType.Signedness.UNSIGNED);

  private BuiltinTypes() {}

  static Type read(Decoder in) {
    Context context = in.context();
    int code = in.in.index(SCALABLE_VECTOR + 1, "kind of builtin type");
    Attribute extra =
        code == MEMREF_IN_SPACE || code == ENCODED_TENSOR || code == UNRANKED_MEMREF_IN_SPACE
            ? in.attribute()
            : null;
    return switch (code) {
      case INTEGER -> {
        long packed = in.number();
        yield IntegerType.get(
            context,
            Math.clamp(packed >>> 2, 0, Integer.MAX_VALUE),
            SIGNS.get(in.in.within(packed & 3, SIGNS.size(), "signedness")));
      }
      case INDEX -> context.index();
      case FUNCTION -> FunctionType.get(context, in.list(in::type), in.list(in::type));
      case COMPLEX -> ComplexType.get(in.type());
      case MEMREF, MEMREF_IN_SPACE -> {
        long[] shape = shape(in);
        yield MemRefType.get(in.type(), shape, in.attribute(MemRefLayout.class), extra);
      }
      case NONE -> NoneType.get(context);
      case TENSOR, ENCODED_TENSOR -> {
        long[] shape = shape(in);
        yield RankedTensorType.get(in.type(), shape, extra);
      }
      case TUPLE -> TupleType.get(context, in.list(in::type));
      case UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE -> UnrankedMemRefType.get(in.type(), extra);
      case UNRANKED_TENSOR -> UnrankedTensorType.get(in.type());
      case VECTOR, SCALABLE_VECTOR -> {
        BitSet scalable = new BitSet();
        for (int i = 0, rank = code == VECTOR ? 0 : in.in.count(); i < rank; i++) {
          scalable.set(i, in.bool());
        }
        long[] shape = shape(in);
        yield VectorType.get(in.type(), shape, scalable);
      }
      default -> FloatType.get(context, FLOATS.get(code - FIRST_FLOAT));
    };
  }

  private static long[] shape(Decoder in) {
    long[] shape = new long[in.in.count()];
    for (int i = 0; i < shape.length; i++) {
      shape[i] = in.signed();
    }
    return shape;
  }

  static boolean write(Type type, Encoder out) {
    switch (type) {
      case IntegerType integer ->
          out.number(INTEGER).number(4L * integer.bitWidth() + SIGNS.indexOf(integer.signedness()));
      case IndexType _ -> out.number(INDEX);
      case FunctionType function ->
          out.number(FUNCTION)
              .list(function.inputs(), out::type)
              .list(function.results(), out::type);
      case FloatType real when FLOATS.contains(real.format()) ->
          out.number(FIRST_FLOAT + FLOATS.indexOf(real.format()));
      case ComplexType complex -> out.number(COMPLEX).type(complex.elementType());
      case MemRefType memref ->
          shaped(memref, code(out, MEMREF, memref.memorySpace()))
              .attribute(
                  memref.layout() != null
                      ? memref.layout().attribute()
                      : AffineMapAttr.get(type.context(), memref.layoutMap()));
      case NoneType _ -> out.number(NONE);
      case RankedTensorType tensor -> shaped(tensor, code(out, TENSOR, tensor.encoding()));
      case TupleType tuple -> out.number(TUPLE).list(tuple.members(), out::type);
      case UnrankedMemRefType memref ->
          code(out, UNRANKED_MEMREF, memref.memorySpace()).type(memref.elementType());
      case UnrankedTensorType tensor -> out.number(UNRANKED_TENSOR).type(tensor.elementType());
      case VectorType vector when VectorType.isScalable(vector) -> {
        out.number(SCALABLE_VECTOR).number(vector.rank());
        for (int i = 0; i < vector.rank(); i++) {
          out.bool(vector.isScalable(i));
        }
        shaped(vector, out);
      }
      case VectorType vector -> shaped(vector, out.number(VECTOR));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** A type with its optional attribute has the next code. */
  private static Encoder code(Encoder out, int plain, @Nullable Attribute extra) {
    return extra == null ? out.number(plain) : out.number(plain + 1L).attribute(extra);
  }

  private static Encoder shaped(ShapedType type, Encoder out) {
    out.number(type.rank());
    for (int i = 0; i < type.rank(); i++) {
      out.signed(type.size(i));
    }
    return out.type(type.elementType());
  }
}
