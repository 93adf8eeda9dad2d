package org.mlir4j.gpu.spirv.op;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.ImageType;
import org.mlir4j.gpu.spirv.type.MatrixType;
import org.mlir4j.gpu.spirv.type.SampledImageType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.gpu.spirv.type.TensorArmType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.VectorType;

/** The types and the properties that SPIR-V's instructions take. */
public final class Takes {
  private Takes() {}

  /** The kinds of scalar. */
  enum Kind {
    BOOL,
    INTEGER,
    UNSIGNED,
    UNSIGNED_32,
    I16,
    I32,
    ANY_32,
    FLOAT,
    NARROW_FLOAT,
    F32,
    ANY_FLOAT,
    NUMBER,
    PLAIN_NUMBER,
    SCALAR;

    boolean has(Type type) {
      return switch (this) {
        case BOOL -> type.isSignlessInteger(1);
        case INTEGER -> SpirvType.isInteger(type);
        case UNSIGNED ->
            SpirvType.isInteger(type)
                && ((IntegerType) type).signedness() != IntegerType.Signedness.SIGNED;
        case UNSIGNED_32 -> UNSIGNED.has(type) && type.bitWidth() == 32;
        case I16 -> type.isSignlessInteger(16);
        case I32 -> type.isSignlessInteger(32);
        case ANY_32 -> type instanceof IntegerType && type.bitWidth() == 32;
        case FLOAT -> SpirvType.isFloat(type) && !SpirvType.isBfloat(type);
        case NARROW_FLOAT -> FLOAT.has(type) && type.bitWidth() < 64;
        case F32 -> type == type.context().f32();
        case ANY_FLOAT -> SpirvType.isFloat(type);
        case NUMBER -> INTEGER.has(type) || ANY_FLOAT.has(type);
        case PLAIN_NUMBER -> INTEGER.has(type) || FLOAT.has(type);
        case SCALAR -> NUMBER.has(type) || BOOL.has(type);
      };
    }
  }

  private static final int SCALAR = 1;
  private static final int VECTOR = 1 << 2 | 1 << 3 | 1 << 4 | 1 << 8 | 1 << 16;
  private static final int COOPERATIVE = 1 << 17;
  private static final int POINTER = 1 << 18;

  /** Scalars of a kind, in some forms. Bit {@code n} of the forms allows a vector of {@code n}. */
  abstract static class Family extends TypeConstraint {
    private final Kind kind;
    private final int forms;

    Family(String description, Kind kind, int forms) {
      super(description);
      this.kind = kind;
      this.forms = forms;
    }

    @Override
    public final boolean accepts(Type type) {
      if (type instanceof VectorType vector) {
        return SpirvType.isVector(type)
            && (forms & 1 << vector.size(0)) != 0
            && kind.has(vector.elementType());
      }
      if (type instanceof CooperativeMatrixType matrix) {
        return (forms & COOPERATIVE) != 0 && kind.has(matrix.elementType());
      }
      return type instanceof SpirvPointerType
          ? (forms & POINTER) != 0
          : (forms & SCALAR) != 0 && kind.has(type);
    }
  }

  /** Takes an integer of 8, 16, 32 or 64 bits. */
  public static final class Int extends Family {
    public Int() {
      super("an integer of 8, 16, 32 or 64 bits", Kind.INTEGER, SCALAR);
    }
  }

  /** Takes an integer of 8, 16, 32 or 64 bits, or a vector of those. */
  public static final class Ints extends Family {
    public Ints() {
      super(
          "an integer of 8, 16, 32 or 64 bits, or a vector of those",
          Kind.INTEGER,
          SCALAR | VECTOR);
    }
  }

  /** Takes an integer of 8, 16, 32 or 64 bits, or a vector or cooperative matrix of those. */
  public static final class IntsOrMatrix extends Family {
    public IntsOrMatrix() {
      super(
          "an integer of 8, 16, 32 or 64 bits, or a vector or cooperative matrix of those",
          Kind.INTEGER,
          SCALAR | VECTOR | COOPERATIVE);
    }
  }

  /** Takes a signless or unsigned integer. */
  public static final class Unsigned extends Family {
    public Unsigned() {
      super("a signless or unsigned integer", Kind.UNSIGNED, SCALAR);
    }
  }

  /** Takes i32 or ui32. */
  public static final class Unsigned32 extends Family {
    public Unsigned32() {
      super("i32 or ui32", Kind.UNSIGNED_32, SCALAR);
    }
  }

  /** Takes a vector of 4 signless or unsigned integers. */
  public static final class Ballot extends Family {
    public Ballot() {
      super("a vector of 4 signless or unsigned integers", Kind.UNSIGNED, 1 << 4);
    }
  }

  /** Takes a vector of 4 i32 or ui32. */
  public static final class Ballot32 extends Family {
    public Ballot32() {
      super("a vector of 4 i32 or ui32", Kind.UNSIGNED_32, 1 << 4);
    }
  }

  /** Takes a vector of 4 integers of 32 bits. */
  public static final class Words4 extends Family {
    public Words4() {
      super("a vector of 4 integers of 32 bits", Kind.ANY_32, 1 << 4);
    }
  }

  /** Takes i16, or a vector of that. */
  public static final class I16s extends Family {
    public I16s() {
      super("i16, or a vector of that", Kind.I16, SCALAR | VECTOR);
    }
  }

  /** Takes i32, or a vector of that. */
  public static final class I32s extends Family {
    public I32s() {
      super("i32, or a vector of that", Kind.I32, SCALAR | VECTOR);
    }
  }

  /** Takes i1, or a vector of that. */
  public static final class Bools extends Family {
    public Bools() {
      super("i1, or a vector of that", Kind.BOOL, SCALAR | VECTOR);
    }
  }

  /** Takes f16, f32 or f64. */
  public static final class Real extends Family {
    public Real() {
      super("f16, f32 or f64", Kind.FLOAT, SCALAR);
    }
  }

  /** Takes f16, f32 or f64, or a vector of those. */
  public static final class Reals extends Family {
    public Reals() {
      super("f16, f32 or f64, or a vector of those", Kind.FLOAT, SCALAR | VECTOR);
    }
  }

  /** Takes f16, f32 or f64, or a vector or cooperative matrix of those. */
  public static final class RealsOrMatrix extends Family {
    public RealsOrMatrix() {
      super(
          "f16, f32 or f64, or a vector or cooperative matrix of those",
          Kind.FLOAT,
          SCALAR | VECTOR | COOPERATIVE);
    }
  }

  /** Takes a vector of f16, f32 or f64. */
  public static final class RealVector extends Family {
    public RealVector() {
      super("a vector of f16, f32 or f64", Kind.FLOAT, VECTOR);
    }
  }

  /** Takes a vector of 2 to 4 f16, f32 or f64. */
  public static final class ShortRealVector extends Family {
    public ShortRealVector() {
      super("a vector of 2 to 4 f16, f32 or f64", Kind.FLOAT, 1 << 2 | 1 << 3 | 1 << 4);
    }
  }

  /** Takes f16 or f32, or a vector of those. */
  public static final class NarrowReals extends Family {
    public NarrowReals() {
      super("f16 or f32, or a vector of those", Kind.NARROW_FLOAT, SCALAR | VECTOR);
    }
  }

  /** Takes f32. */
  public static final class F32 extends Family {
    public F32() {
      super("f32", Kind.F32, SCALAR);
    }
  }

  /** Takes f32, or a vector of that. */
  public static final class F32s extends Family {
    public F32s() {
      super("f32, or a vector of that", Kind.F32, SCALAR | VECTOR);
    }
  }

  /** Takes a vector of 2 f32. */
  public static final class F32x2 extends Family {
    public F32x2() {
      super("a vector of 2 f32", Kind.F32, 1 << 2);
    }
  }

  /** Takes a vector of 4 f32. */
  public static final class F32x4 extends Family {
    public F32x4() {
      super("a vector of 4 f32", Kind.F32, 1 << 4);
    }
  }

  /** Takes a vector of floats. */
  public static final class AnyRealVector extends Family {
    public AnyRealVector() {
      super("a vector of floats", Kind.ANY_FLOAT, VECTOR);
    }
  }

  /** Takes a float, or a vector or cooperative matrix of floats. */
  public static final class AnyRealsOrMatrix extends Family {
    public AnyRealsOrMatrix() {
      super(
          "a float, or a vector or cooperative matrix of floats",
          Kind.ANY_FLOAT,
          SCALAR | VECTOR | COOPERATIVE);
    }
  }

  /** Takes an integer or a float. */
  public static final class Numeric extends Family {
    public Numeric() {
      super("an integer or a float", Kind.NUMBER, SCALAR);
    }
  }

  /** Takes an integer or a float, or a vector of those. */
  public static final class Numerics extends Family {
    public Numerics() {
      super("an integer or a float, or a vector of those", Kind.PLAIN_NUMBER, SCALAR | VECTOR);
    }
  }

  /** Takes a vector of 4 integers or floats. */
  public static final class Numerics4 extends Family {
    public Numerics4() {
      super("a vector of 4 integers or floats", Kind.PLAIN_NUMBER, 1 << 4);
    }
  }

  /** Takes a scalar or a vector. */
  public static final class Scalars extends Family {
    public Scalars() {
      super("a scalar or a vector", Kind.SCALAR, SCALAR | VECTOR);
    }
  }

  /** Takes a vector of 2, 3, 4, 8 or 16 scalars. */
  public static final class AnyVector extends Family {
    public AnyVector() {
      super("a vector of 2, 3, 4, 8 or 16 scalars", Kind.SCALAR, VECTOR);
    }
  }

  /** Takes a scalar, a vector or a pointer. */
  public static final class ScalarsOrPointer extends Family {
    public ScalarsOrPointer() {
      super("a scalar, a vector or a pointer", Kind.SCALAR, SCALAR | VECTOR | POINTER);
    }
  }

  /** Any type that SPIR-V has. */
  public static final class Valid extends TypeConstraint {
    public Valid() {
      super("a type that SPIR-V has");
    }

    @Override
    public boolean accepts(Type type) {
      return SpirvType.isValid(type) || type instanceof NoneType;
    }
  }

  /** A vector, an array, a struct, a matrix or a tensor. */
  public static final class Composite extends TypeConstraint {
    public Composite() {
      super("a composite");
    }

    @Override
    public boolean accepts(Type type) {
      return SpirvType.isComposite(type);
    }
  }

  /** Takes one of the dialect's types, whose name a format spells out. */
  abstract static class Own extends TypeConstraint {
    private final Class<? extends Type> kind;

    Own(String description, Class<? extends Type> kind) {
      super(description);
      this.kind = kind;
    }

    @Override
    public final boolean accepts(Type type) {
      return kind.isInstance(type);
    }
  }

  /** Takes a {@link SpirvPointerType}. */
  public static final class Pointer extends Own {
    public Pointer() {
      super("a !spirv.ptr", SpirvPointerType.class);
    }
  }

  /** Takes a {@link SpirvStructType}. */
  public static final class Struct extends Own {
    public Struct() {
      super("a !spirv.struct", SpirvStructType.class);
    }
  }

  /** Takes a {@link MatrixType}. */
  public static final class Matrix extends Own {
    public Matrix() {
      super("a !spirv.matrix", MatrixType.class);
    }
  }

  /** Takes a {@link CooperativeMatrixType}. */
  public static final class Cooperative extends Own {
    public Cooperative() {
      super("a !spirv.coopmatrix", CooperativeMatrixType.class);
    }
  }

  /** Takes a {@link ImageType}. */
  public static final class Image extends Own {
    public Image() {
      super("a !spirv.image", ImageType.class);
    }
  }

  /** Takes a {@link SampledImageType}. */
  public static final class Sampled extends Own {
    public Sampled() {
      super("a !spirv.sampled_image", SampledImageType.class);
    }
  }

  /** Takes a {@link TensorArmType}. */
  public static final class Tensor extends Own {
    public Tensor() {
      super("a !spirv.arm.tensor", TensorArmType.class);
    }
  }

  /** What a pointer points to. */
  public static final class Pointee implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (source instanceof SpirvPointerType pointer) {
        return pointer.pointee();
      }
      throw MlirException.of("expected a !spirv.ptr, not %s", source);
    }
  }

  /** The element of a vector, or a scalar itself. */
  public static final class Lane implements TypeFunction {
    @Override
    public Type apply(Type source) {
      return source.elementOrSelf();
    }
  }

  /** An array of {@code i32} attributes. */
  public static final class Literals extends AttributeKind<int[]> {
    public Literals() {
      super("a list of i32");
    }

    @Override
    public boolean accepts(Attribute stored) {
      if (!(stored instanceof ArrayAttr array)) {
        return false;
      }
      for (int i = 0; i < array.size(); i++) {
        if (!(array.elements().get(i) instanceof IntegerAttr integer
            && integer.type().isSignlessInteger(32))) {
          return false;
        }
      }
      return true;
    }

    @Override
    public int[] decode(Attribute stored) {
      List<Attribute> elements = ((ArrayAttr) stored).elements();
      int[] values = new int[elements.size()];
      for (int i = 0; i < values.length; i++) {
        values[i] = (int) ((IntegerAttr) elements.get(i)).longValue();
      }
      return values;
    }

    @Override
    public Attribute encode(Context context, int[] values) {
      List<Attribute> elements = new ArrayList<>(values.length);
      for (int value : values) {
        elements.add(IntegerAttr.get(context.i32(), value));
      }
      return ArrayAttr.get(context, elements);
    }
  }
}
