package org.mlir4j.fortran.build;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;

/**
 * Builds constants of Fortran's types. Those of integers are {@link Fir#integer} and {@link
 * Fir#index}.
 */
public final class Constants {
  private Constants() {}

  /** A real number. */
  public static Value real(Builder builder, FloatType type, double value) {
    return Arith.constantFloat(builder, type, value);
  }

  /** A logical of the default kind. */
  public static Value logical(Builder builder, boolean value) {
    return Fir.convert(
        builder,
        Fir.logicalType(builder.context(), Integer.BYTES),
        Fir.integer(builder, builder.context().i1(), value ? 1 : 0));
  }

  /** A complex number whose parts have a type. */
  public static Value complex(Builder builder, FloatType part, double real, double imaginary) {
    Context context = builder.context();
    Value number = Fir.undefined(builder, ComplexType.get(part));
    for (int i = 0; i < 2; i++) {
      number =
          Fir.insertValue(
              builder,
              number.type(),
              number,
              real(builder, part, i == 0 ? real : imaginary),
              ArrayAttr.get(context, List.of(IntegerAttr.get(context.index(), i))));
    }
    return number;
  }
}
