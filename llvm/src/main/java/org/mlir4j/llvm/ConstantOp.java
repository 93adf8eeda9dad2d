package org.mlir4j.llvm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.UndefAttr;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.llvm.type.TargetExtensionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A number, a string, or an aggregate of those. An integer need not have the type of the result.
 */
@Op("llvm.mlir.constant")
@Format("`(` $value `)` attr-dict `:` type($result)")
public abstract class ConstantOp extends Operation implements ConstantLike {

  @Property
  public abstract Attribute value();

  @Result(Takes.Compatible.class)
  public abstract Value result();

  @Override
  public @Nullable Attribute constantValue() {
    Attribute value = propertyAt(0);
    Type type = resultCount() == 1 ? resultAt(0).type() : null;
    return value instanceof IntegerAttr integer
            && type instanceof IntegerType
            && type.bitWidth() != integer.value().width()
        ? IntegerAttr.get(
            type,
            integer
                .value()
                .resize(
                    type.bitWidth(),
                    integer.value().width() > 1
                        && !(integer.type() instanceof IntegerType own && own.isUnsigned())))
        : value;
  }

  @Override
  @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow under C1.
  protected void verifySelf() {
    Attribute value = value();
    Type type = result().type();
    if (value instanceof IntegerAttr) {
      require(type instanceof IntegerType);
    } else if (value instanceof FloatAttr real) {
      require(!(type instanceof StructType) && holdsFloat(type, real.type()));
    } else if (value instanceof StringAttr text) {
      require(type == ArrayType.get(context().integer(8), text.bytes().length));
    } else if (value instanceof ElementsAttr elements) {
      verifyElements(elements, type);
    } else {
      require(value instanceof ArrayAttr && LlvmType.isAggregate(type));
      verifyMembers(value, type);
    }
  }

  private void require(boolean fits) {
    if (!fits) {
      throw error("%s is not a value of type %s", value(), result().type());
    }
  }

  /** A float that LLVM lacks is held in an integer of its width. */
  private static boolean holdsFloat(Type type, Type real) {
    return type == real
        || type.isSignlessInteger(real.bitWidth())
        || !(LlvmType.isFloat(type)
            || type instanceof IntegerType
            || type instanceof TargetExtensionType);
  }

  private void verifyElements(ElementsAttr elements, Type type) {
    Type element = type;
    long count = 1;
    while (element instanceof ArrayType array) {
      count *= array.length();
      element = array.elementType();
    }
    if (element instanceof VectorType vector) {
      count *= vector.elementCount();
      element = vector.elementType();
      if (VectorType.isScalable(vector) && !elements.isSplat()) {
        throw error("all lanes of a scalable vector must be equal");
      }
    }
    if (element == type || count != elements.elementCount()) {
      throw error("%s has no room for exactly %s element(s)", type, elements.elementCount());
    }
    Type given = elements.elementType();
    require(
        given instanceof FloatType
            ? holdsFloat(element, given)
            : !(given instanceof IntegerType) || element instanceof IntegerType);
  }

  private void verifyMembers(Attribute root, Type rootType) {
    Deque<Map.Entry<Attribute, Type>> pending =
        new ArrayDeque<>(List.of(Map.entry(root, rootType)));
    while (!pending.isEmpty()) {
      Map.Entry<Attribute, Type> next = pending.pop();
      Type type = next.getValue();
      if (!(next.getKey() instanceof ArrayAttr list) || list.size() != LlvmType.memberCount(type)) {
        throw error(
            "%s needs a list of %s member(s), not %s",
            type, LlvmType.memberCount(type), next.getKey());
      }
      for (int i = 0; i < list.size(); i++) {
        Attribute member = list.elements().get(i);
        Type wanted = LlvmType.memberAt(type, i);
        if (type instanceof StructType) {
          require(
              type != rootType
                  || ((member instanceof IntegerAttr || member instanceof FloatAttr)
                      && ((TypedAttr) member).type() == wanted));
        } else {
          require(LlvmType.isAggregate(wanted));
          if (!(member instanceof ZeroAttr || member instanceof UndefAttr)) {
            pending.push(Map.entry(member, wanted));
          }
        }
      }
    }
  }
}
