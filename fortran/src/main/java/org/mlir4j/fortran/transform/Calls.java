package org.mlir4j.fortran.transform;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.Rewriter;

/** Makes calls, and the addresses of procedures, follow a change of signature. */
public final class Calls {
  private Calls() {}

  /** The arguments of {@code fir.call} or {@code fir.dispatch}. */
  public static List<Value> argumentsOf(Operation call) {
    return call instanceof DispatchOp dispatch ? dispatch.args() : ((CallOp) call).callArguments();
  }

  /**
   * A call like another, with other arguments and results. An indirect one is given its callee as a
   * function of the new type.
   *
   * @param shift how far to the right the passed object of a {@code fir.dispatch} has moved
   */
  public static Operation rebuild(
      Operation call, List<Value> arguments, List<Type> results, int shift, Rewriter rewriter) {
    if (call instanceof DispatchOp dispatch) {
      Operation copy =
          Fir.dispatch(rewriter, results, dispatch.method(), dispatch.object(), arguments);
      Integer passedAt = dispatch.passedAt();
      copy.setAttribute(
          "pass_arg_pos",
          passedAt == null ? null : IntegerAttr.get(call.context().i32(), passedAt + shift));
      copy.setAttribute("procedure_attrs", call.attribute("procedure_attrs"));
      return copy;
    }
    List<Value> operands = new ArrayList<>(arguments);
    if (((CallOp) call).callee() == null) {
      Type type = FunctionType.get(call.context(), Value.typesOf(arguments), results);
      operands.addFirst(Fir.cast(rewriter, type, call.operandAt(0)));
    }
    Operation copy = rewriter.insert(call.copyWith(operands, results));
    copy.setAttribute("arg_attrs", null);
    copy.setAttribute("res_attrs", null);
    return copy;
  }

  /** address_of @f → convert (address_of @f, with the type that @f has now) */
  public static void retype(AddrOfOp op, FunctionType type, Rewriter rewriter) {
    rewriter.replace(
        op, Fir.convert(rewriter, op.address().type(), Fir.addressOf(rewriter, type, op.symbol())));
  }
}
