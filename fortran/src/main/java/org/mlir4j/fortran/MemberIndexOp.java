package org.mlir4j.fortran;

import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Names a member of a derived type. */
public abstract class MemberIndexOp extends FirOp implements NoMemoryEffect {
  @Property(name = "field_id")
  public abstract String member();

  @Property(name = "on_type")
  public abstract Type holder();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Result
  public abstract Value res();

  static void parseMember(OpParser in, OpState state, Type result) {
    state.setProperty("field_id", in.keyword());
    in.expect(',');
    state
        .setProperty("on_type", in.type(RecordType.class))
        .addOperands(TypedValues.parse(in))
        .addResult(result);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    TypedValues.print(out.print(' ').print(member()).print(", ").print(holder()), typeparams());
  }

  @Override
  protected void verifySelf() {
    require(holder() instanceof RecordType, "only a derived type has members");
  }
}
