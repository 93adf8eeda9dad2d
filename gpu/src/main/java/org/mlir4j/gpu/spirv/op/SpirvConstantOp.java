package org.mlir4j.gpu.spirv.op;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvArrayType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A scalar or composite constant. */
@Op("spirv.Constant")
public abstract class SpirvConstantOp extends SpirvOp implements ConstantLike {
  @Property
  public abstract Attribute value();

  @Result(Takes.Valid.class)
  public abstract Value result();

  @Override
  public final @Nullable Attribute constantValue() {
    return propertyAt(0);
  }

  @Override
  protected void verifySelf() {
    verifyValue(this, value(), result().type(), 0);
  }

  /** Throws unless the attribute is a value of the type. */
  static void verifyValue(Operation op, Attribute value, Type type, int depth) {
    if (value instanceof ArrayAttr members) {
      if (!(type instanceof SpirvArrayType || type instanceof SpirvStructType)
          || SpirvType.memberCount(type) != members.size()) {
        throw op.error("a list of %s is no value of type %s", members.size(), type);
      }
      if (Nesting.needsLargeStack(depth)) {
        Nesting.runOnLargeStack(() -> verifyValue(op, value, type, depth));
        return;
      }
      for (int i = 0; i < members.size(); i++) {
        verifyValue(op, members.elements().get(i), SpirvType.member(type, i), depth + 1);
      }
    } else if (!(value instanceof IntegerAttr
            || value instanceof FloatAttr
            || value instanceof ElementsAttr)
        || !(DialectShape.unwrap(((TypedAttr) value).type()) == type
            || (value instanceof ElementsAttr elements && fills(elements.type(), type)))) {
      throw op.error("%s is no value of type %s", value, type);
    } else if (type instanceof CooperativeMatrixType && !((ElementsAttr) value).isSplat()) {
      throw op.error("all elements of a cooperative matrix constant must be equal");
    }
  }

  /** Whether the elements are just those of an array, or of a nest of arrays. */
  private static boolean fills(ShapedType elements, Type array) {
    Type type = array;
    long count = 1;
    for (; type instanceof SpirvArrayType inner; type = inner.elementType()) {
      count = ShapedType.times(count, inner.count());
    }
    return type != array && type == elements.elementType() && count == elements.elementCount();
  }

  @Override
  public String resultLabel(int index) {
    Type type = result().type();
    if (constantValue() instanceof IntegerAttr integer
        && integer.type() instanceof IntegerType own) {
      return own.bitWidth() == 1
          ? integer.isZero() ? "false" : "true"
          : "cst"
              + integer.value().toString(!own.isUnsigned())
              + (own.isSignless() ? "_i" : own.isUnsigned() ? "_ui" : "_si")
              + own.bitWidth();
    }
    return type instanceof FloatType
        ? "cst_" + type
        : type instanceof VectorType vector && vector.rank() > 0
            ? "cst_vec_" + vector.size(0) + "x" + vector.elementType()
            : "cst";
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Attribute value = in.attribute();
    Type type = value instanceof TypedAttr typed ? DialectShape.unwrap(typed.type()) : null;
    if (type == null || type instanceof NoneType || type instanceof TensorType) {
      in.expect(':');
      type = in.type();
    }
    state.setPropertyAt(0, value).addResult(type);
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(value());
    if (!(value() instanceof TypedAttr typed
        && DialectShape.unwrap(typed.type()) == result().type())) {
      out.print(" : ").print(result().type());
    }
    out.printAttributes(this, "value");
  }

  /** A composite whose members, or whose innermost members, are all one constant. */
  @Op("spirv.EXT.ConstantCompositeReplicate")
  @Needs("+ReplicatedCompositesEXT")
  @Format("` ` `[` $value `]` `:` type($result) attr-dict")
  public abstract static class ReplicateOp extends SpirvOp implements Pure {
    @Property
    public abstract Attribute value();

    @Result(Takes.Composite.class)
    public abstract Value result();

    /** The type of the constant that is repeated. */
    public Type repeatedType() {
      Type own = typeOf(value());
      for (Type type = result().type();
          SpirvType.isComposite(type) && SpirvType.memberCount(type) != 0; ) {
        type = SpirvType.member(type, 0);
        if (type == own) {
          return own;
        }
      }
      throw error("%s is not a member of %s", value(), result().type());
    }

    private Type typeOf(Attribute value) {
      Deque<Integer> sizes = new ArrayDeque<>();
      Attribute inner = value;
      for (;
          inner instanceof ArrayAttr array && array.size() > 0;
          inner = array.elements().getFirst()) {
        sizes.push(array.size());
      }
      if (!(inner instanceof TypedAttr typed)) {
        throw error("%s has no type", value);
      }
      Type type = DialectShape.unwrap(typed.type());
      for (int size : sizes) {
        type = SpirvArrayType.get(type, size, 0);
      }
      return type;
    }

    @Override
    protected void verifySelf() {
      verifyValue(this, value(), repeatedType(), 0);
    }
  }
}
