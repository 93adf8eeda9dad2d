package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.schema.DialectDef;

/** Fortran programs as flang writes them. */
@DialectDef("fir")
public final class Fir extends FirOps implements Dialect {
  Fir() {}

  /** A constant of type {@code index}. */
  public static Value index(Builder builder, long value) {
    return integer(builder, builder.context().index(), value);
  }

  /** An integer constant of any integer or logical type. */
  public static Value integer(Builder builder, Type type, long value) {
    Type plain =
        type.isSignlessInteger() || type instanceof IndexType ? type : builder.context().i64();
    return cast(builder, type, Arith.constant(builder, IntegerAttr.get(plain, value)));
  }

  /** A value as one of a type: itself if it has that type, and else its conversion. */
  public static Value cast(Builder builder, Type type, Value value) {
    return value.type() == type ? value : convert(builder, type, value);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }

  /** A variable on the stack, of a type that gives its size. */
  public static Value alloca(Builder builder, Type type) {
    return alloca(builder, ReferenceType.get(type), type, List.of(), List.of());
  }

  /** Calls a procedure by its name. */
  public static CallOp call(Builder builder, FuncOp callee, List<? extends Value> arguments) {
    CallOp call = call(builder, callee.type().results(), arguments);
    call.setAttribute("callee", SymbolRefAttr.get(callee.symbolName()));
    return call;
  }

  /** The address of a component of the derived type at an address. */
  public static Value component(Builder builder, Value address, String name) {
    if (!(FirTypes.contents(address.type()) instanceof RecordType record
        && record.indexOf(name) >= 0)) {
      throw MlirException.at(builder.location(), "%s has no component '%s'", address.type(), name);
    }
    int position = record.indexOf(name);
    return coordinateOf(
        builder,
        ReferenceType.get(record.fields().get(position).type()),
        address,
        List.of(),
        address.type(),
        new int[] {position});
  }

  /** The address of the element of an array at indices that start at 0. */
  public static Value element(Builder builder, Value array, Value... indices) {
    return coordinateOf(
        builder,
        ReferenceType.get(FirTypes.scalar(FirTypes.contents(array.type()))),
        array,
        List.of(indices),
        array.type());
  }
}
