package org.mlir4j.gpu.spirv.type;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/**
 * A tensor of Arm's extension. Its sizes are all static or all dynamic, and it has none if it has
 * no rank.
 */
@TypeDef("spirv.arm.tensor")
public abstract class TensorArmType extends CompositeType implements DialectShape.Holder {
  @Property
  @Override
  public abstract Type elementType();

  @Property
  public abstract long[] shape();

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Override
  public long memberCount() {
    long[] shape = shape();
    return shape.length == 0 || shape[0] < 0
        ? -1
        : Arrays.stream(shape).reduce(1, ShapedType::times);
  }

  @Override
  public void verifySelf() {
    long[] shape = shape();
    for (long size : shape) {
      if (size == 0 || (size < 0) != (shape[0] < 0)) {
        throw MlirException.of("the sizes of an arm.tensor must be all positive or all dynamic");
      }
    }
  }

  @Parse
  static TensorArmType parse(Parser in) {
    in.expect('<');
    long[] shape = in.dimensionsIfRanked();
    if (shape != null && shape.length == 0) {
      throw in.error("an arm.tensor needs at least one dimension");
    }
    TensorArmType type =
        Spirv.tensorArmType(in.context(), parsePart(in), shape == null ? new long[0] : shape);
    in.expect('>');
    return type;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(shape().length == 0 ? "<*x" : "<");
    for (long size : shape()) {
      out.printSize(size).print('x');
    }
    out.print(elementType()).print('>');
  }

  @Override
  public long @Nullable [] elementsShape() {
    return shape().length == 0 ? null : shape();
  }
}
