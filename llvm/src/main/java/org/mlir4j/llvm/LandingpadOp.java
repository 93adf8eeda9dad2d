package org.mlir4j.llvm;

import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Receives an exception. A clause that is an array filters, and any other catches. */
@Op("llvm.landingpad")
public abstract class LandingpadOp extends Operation {

  @Operand(Takes.Compatible.class)
  public abstract OperandRange clauses();

  @Property
  public abstract boolean cleanup();

  @Result(Takes.Compatible.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    LLVMFuncOp function = ancestor(LLVMFuncOp.class);
    if (function != null && function.personality() == null) {
      throw error("its function needs a personality");
    }
    if (!cleanup() && clauses().isEmpty()) {
      throw error("it needs a clause, or 'cleanup'");
    }
    for (Value clause : clauses()) {
      Operation source =
          clause.definingOp() instanceof BitcastOp cast
              ? cast.operand().definingOp()
              : clause.definingOp();
      if (!(clause.type() instanceof ArrayType
          || source instanceof AddressOfOp
          || source instanceof ZeroOp)) {
        throw error("what it catches must be the address of a global, or null");
      }
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty("cleanup", in.accept("cleanup"));
    while (in.accept('(')) {
      if (!in.accept("filter")) {
        in.expect("catch");
      }
      ValueName name = in.operand();
      in.expect(':');
      state.addOperand(in.resolve(name, in.type()));
      in.expect(')');
    }
    in.attributes(state);
    in.expect(':');
    state.addResult(in.type());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(cleanup() ? " cleanup " : " ");
    for (Value clause : clauses()) {
      out.print(clause.type() instanceof ArrayType ? "(filter " : "(catch ")
          .print(clause)
          .print(" : ")
          .print(clause.type())
          .print(") ");
    }
    out.printAttributes(this, "cleanup").print(": ").print(result().type());
  }
}
