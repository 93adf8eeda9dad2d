package org.mlir4j.jvm.value;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;

/** A vector register of the {@link VectorApi} with some lanes of one type. */
public record Species(Scalar number, int lanes) {
  /** Whether the Vector API has lanes of a type. */
  public static boolean holds(Type element) {
    return element instanceof FloatType
        ? Floats.of(element).isNative()
        : element instanceof IndexType
            || (element instanceof IntegerType
                && element.bitWidth() >= Byte.SIZE
                && element.bitWidth() <= Long.SIZE
                && Integer.bitCount(element.bitWidth()) == 1);
  }

  /** The letter that the Vector API has for the lanes' type in the names of conversions. */
  public char letter() {
    return name().charAt(0);
  }

  private String name() {
    String primitive = number.arrayType().getComponentType().getName();
    return Character.toUpperCase(primitive.charAt(0)) + primitive.substring(1);
  }

  public Class<?> vectorType() {
    return VectorApi.type(name() + "Vector");
  }

  public static Class<?> maskType() {
    return VectorApi.type("VectorMask");
  }

  private String field() {
    return "SPECIES_" + lanes * number.width();
  }

  /** The {@code VectorSpecies}. */
  public Expr constant() {
    return Expr.field(vectorType(), field());
  }

  /** A call of a static method that takes the species first. */
  public Expr make(String method, Expr... arguments) {
    return JavaCall.of(
        vectorType(),
        method,
        Stream.concat(Stream.of(constant()), Stream.of(arguments)).toArray(Expr[]::new));
  }

  /** The constant that rearranges a vector so that each lane takes the one that is given for it. */
  public Expr shuffle(int[] sources) {
    return Expr.once(
        JavaCall.of(
            VectorApi.type("VectorShuffle"),
            "fromValues",
            constant(),
            Expr.intArray(Arrays.stream(sources).<Expr>mapToObj(Literal::of).toList())));
  }

  /** The constant mask of these lanes. */
  public Expr mask(IntPredicate isSet) {
    long bits = IntStream.range(0, lanes).filter(isSet).mapToLong(lane -> 1L << lane).sum();
    return Expr.once(JavaCall.of(maskType(), "fromLong", constant(), Literal.of(bits)));
  }
}
