package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.ConvertOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.transform.Calls;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Rewrites one call for the calling convention. The copies that it makes on the stack are given
 * back after it.
 */
final class CallRewrite {
  private final Operation call;
  private final Rewriter rewriter;
  private final List<Value> arguments = new ArrayList<>();
  private final List<DictionaryAttr> attributes = new ArrayList<>();
  private final List<Value> lengths = new ArrayList<>();
  private @Nullable Value stack;

  private CallRewrite(Operation call) {
    this.call = call;
    rewriter = Edits.at(call, new Rewriter(call.context()));
  }

  static void apply(Operation call, SystemV convention) {
    boolean concerned = call.resultCount() == 1 && SystemV.concerns(call.resultAt(0).type());
    for (int i = 0; i < call.operandCount(); i++) {
      concerned |= SystemV.concerns(call.operandAt(i).type());
    }
    SystemV.Plan plan =
        concerned
            ? convention.plan(
                FunctionType.get(
                    call.context(), Value.typesOf(Calls.argumentsOf(call)), call.resultTypes()))
            : null;
    if (plan != null) {
      new CallRewrite(call).rewrite(plan);
    }
  }

  private void saveStack() {
    if (stack == null) {
      stack = Llvm.intrStacksave(rewriter, PointerType.get(call.context()));
    }
  }

  private void rewrite(SystemV.Plan plan) {
    DictionaryAttr none = call.context().emptyDictionary();
    Passing result = plan.result();
    if (result != null && plan.returnsInMemory()) {
      saveStack();
      arguments.add(Fir.alloca(rewriter, result.carrier()));
      attributes.add(result.describe(none, "llvm.sret"));
    }
    int shift = sendArguments(plan);
    if (call instanceof CallOp direct
        && direct.callee() == null
        && call.operandAt(0).hasOneUse()
        && call.operandAt(0).definingOp() instanceof ConvertOp) {
      call.operandAt(0).setType(plan.signature());
    }
    Operation lowered = Calls.rebuild(call, arguments, plan.signature().results(), shift, rewriter);
    if (call instanceof CallOp direct) {
      lowered.setAttribute(
          "procedure_attrs", direct.callee() == null ? null : call.attribute("procedure_attrs"));
      lowered.setAttribute("arg_attrs", FunctionLike.stored(attributes));
    }
    List<Value> results = lowered.allResults();
    if (result != null) {
      saveStack();
      results =
          List.of(
              plan.returnsInMemory()
                  ? Coercions.read(rewriter, arguments.getFirst(), result.type())
                  : Coercions.receive(rewriter, results.getFirst(), result.type()));
    }
    if (stack != null) {
      Llvm.intrStackrestore(rewriter, stack);
    }
    rewriter.replace(call, results);
  }

  /**
   * Adds the arguments, and then the lengths of strings. Gives how far a passed object has moved.
   */
  private int sendArguments(SystemV.Plan plan) {
    DictionaryAttr none = call.context().emptyDictionary();
    List<Value> given = Calls.argumentsOf(call);
    int shift = 0;
    for (int i = 0; i < given.size(); i++) {
      if (call instanceof DispatchOp dispatch && Objects.equals(dispatch.passedAt(), i)) {
        shift = arguments.size() - i;
      }
      Passing passing = plan.arguments().get(i);
      List<Value> parts = send(given.get(i), passing);
      DictionaryAttr known =
          call.attribute("arg_attrs") instanceof ArrayAttr list && i < list.size()
              ? (DictionaryAttr) list.elements().get(i)
              : none;
      arguments.addAll(parts);
      attributes.addAll(Collections.nCopies(parts.size(), passing.describe(known, "llvm.byval")));
    }
    arguments.addAll(lengths);
    attributes.addAll(Collections.nCopies(lengths.size(), none));
    return shift;
  }

  private List<Value> send(Value value, Passing passing) {
    Context context = call.context();
    if (passing.way() == Passing.Way.COERCED || passing.way() == Passing.Way.MEMORY) {
      saveStack();
    }
    return switch (passing.way()) {
      case AS_IS -> List.of(value);
      case PAIR -> Coercions.split(rewriter, value, passing.parameters(), context.i32());
      case COERCED -> {
        Value carrier = Coercions.send(rewriter, value, passing.carrier());
        yield carrier.type() instanceof TupleType
            ? Coercions.split(rewriter, carrier, passing.parameters(), context.i32())
            : List.of(carrier);
      }
      case MEMORY -> {
        Value copy = Fir.alloca(rewriter, value.type());
        Fir.store(rewriter, value, copy);
        yield List.of(Fir.cast(rewriter, passing.parameters().getFirst(), copy));
      }
      case WITH_LENGTH -> {
        List<Value> parts =
            value.type() instanceof TupleType tuple
                ? Coercions.split(rewriter, value, tuple.members(), context.index())
                : Fir.unboxchar(rewriter, passing.carrier(), context.i64(), value).allResults();
        lengths.add(Fir.cast(rewriter, context.i64(), parts.get(1)));
        yield parts.subList(0, 1);
      }
    };
  }
}
