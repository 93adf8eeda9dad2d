package org.mlir4j.fortran.type;

import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.TypeDef;

/** A descriptor of a polymorphic entity. */
@TypeDef("fir.class")
public abstract class ClassType extends BaseBoxType {

  @Override
  public ClassType describing(Type element, boolean isVolatile) {
    return Fir.classType(context(), element, isVolatile);
  }

  @Override
  public void verifySelf() {
    Type element = elementType();
    refuse(
        !(element instanceof RecordType
            || element instanceof SequenceType
            || element instanceof HeapType
            || element instanceof FirPointerType
            || element instanceof NoneType
            || element instanceof IntegerType
            || element instanceof FloatType
            || element instanceof ComplexType
            || element instanceof CharacterType
            || element instanceof LogicalType),
        element);
  }

  @Parse
  static ClassType parse(Parser in) {
    in.expect('<');
    return Fir.classType(in.context(), in.type(), parseVolatility(in));
  }
}
