package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;

/** Builds the values on either side of a call. */
final class Coercions {
  private Coercions() {}

  /** The bytes of a value as a carrier, which may be larger. */
  static Value send(Builder builder, Value value, Type carrier) {
    Value place = Fir.alloca(builder, carrier);
    Fir.store(builder, value, Fir.convert(builder, ReferenceType.get(value.type()), place));
    return Fir.load(builder, place);
  }

  /** The value whose bytes a carrier holds. */
  static Value receive(Builder builder, Value carrier, Type type) {
    Value place = Fir.alloca(builder, carrier.type());
    Fir.store(builder, carrier, place);
    return read(builder, place, type);
  }

  static Value read(Builder builder, Value address, Type type) {
    return Fir.load(builder, Fir.convert(builder, ReferenceType.get(type), address));
  }

  static List<Value> split(Builder builder, Value whole, List<Type> parts, Type index) {
    return IntStream.range(0, parts.size())
        .mapToObj(i -> Fir.extractValue(builder, parts.get(i), whole, position(index, i)))
        .toList();
  }

  static Value join(Builder builder, Type type, List<Value> parts, Type index) {
    Value whole = Fir.undefined(builder, type);
    for (int i = 0; i < parts.size(); i++) {
      whole = Fir.insertValue(builder, type, whole, parts.get(i), position(index, i));
    }
    return whole;
  }

  private static ArrayAttr position(Type index, int position) {
    return ArrayAttr.get(index.context(), List.of(IntegerAttr.get(index, position)));
  }
}
