package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxCharType;
import org.mlir4j.fortran.type.KindType;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.TypeDescType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The description of a type that the runtime reads. */
@Op("fir.type_desc")
public abstract class TypeDescOp extends FirOp implements NoMemoryEffect {
  @Property(name = "in_type")
  public abstract Type described();

  @Result(TypeDescType.class)
  public abstract Value res();

  @Parse
  static void parse(OpParser in, OpState state) {
    Type type = in.type();
    in.attributes(
        state.setProperty("in_type", type).addResult(Fir.typeDescType(in.context(), type)));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(described()).printAttributes(this, "in_type");
  }

  @Override
  protected void verifySelf() {
    Type type = described();
    require(
        type instanceof RecordType
            || type instanceof FloatType
            || type instanceof ComplexType
            || (type instanceof KindType && !(type instanceof BoxCharType)),
        "only a type of Fortran has a description");
    require(
        ((TypeDescType) res().type()).described() == type,
        "the result must describe the same type");
  }
}
