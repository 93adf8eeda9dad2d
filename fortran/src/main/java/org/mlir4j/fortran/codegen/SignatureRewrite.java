package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.TupleType;

/** Rewrites the signature of a function for the calling convention, and its body to match. */
final class SignatureRewrite {
  private SignatureRewrite() {}

  static void apply(FunctionLike function, SystemV convention) {
    Operation op = function.op();
    FunctionType type = function.signature();
    boolean followsC =
        op.attribute("fir.runtime") != null || op.attribute("fir.bindc_name") != null;
    List<DictionaryAttr> attributes =
        annotated(type.inputs(), function.argumentAttributes(), followsC);
    List<DictionaryAttr> resultAttributes =
        annotated(type.results(), function.resultAttributes(), followsC);
    SystemV.Plan plan = convention.plan(type);
    if (plan != null) {
      DictionaryAttr none = op.context().emptyDictionary();
      List<DictionaryAttr> flat = new ArrayList<>();
      if (plan.returnsInMemory()) {
        flat.add(requireNonNull(plan.result()).describe(none, "llvm.sret"));
        resultAttributes = List.of();
      }
      for (int i = 0; i < attributes.size(); i++) {
        Passing passing = plan.arguments().get(i);
        flat.add(passing.describe(attributes.get(i), "llvm.byval"));
        flat.addAll(Collections.nCopies(passing.parameters().size() - 1, none));
      }
      function.setSignature(plan.signature());
      flat.addAll(Collections.nCopies(function.signature().inputs().size() - flat.size(), none));
      attributes = flat;
      if (!function.isDeclaration()) {
        adapt(function, plan);
      }
    }
    function.setArgumentAttributes(attributes);
    function.setResultAttributes(resultAttributes);
  }

  /** C widens a narrow integer, and the variables of a host go in a register of their own. */
  private static List<DictionaryAttr> annotated(
      List<Type> types, List<DictionaryAttr> given, boolean followsC) {
    List<DictionaryAttr> attributes = new ArrayList<>(given);
    for (int i = 0; i < types.size(); i++) {
      DictionaryAttr known = attributes.get(i);
      if (followsC
          && types.get(i) instanceof IntegerType integer
          && integer.bitWidth() < Integer.SIZE) {
        attributes.set(
            i,
            known.with(
                integer.isUnsigned() || integer.isSignlessInteger(1)
                    ? "llvm.zeroext"
                    : "llvm.signext",
                UnitAttr.get(known.context())));
      } else if (known.get("fir.host_assoc") != null) {
        attributes.set(i, known.with("llvm.nest", UnitAttr.get(known.context())));
      }
    }
    return attributes;
  }

  private static void adapt(FunctionLike function, SystemV.Plan plan) {
    Operation op = function.op();
    Block entry = function.functionBody().entry();
    List<Value> old = List.copyOf(entry.arguments().subList(0, plan.arguments().size()));
    List<Type> inputs = function.signature().inputs();
    List<Value> parameters = new ArrayList<>();
    for (Type input : inputs) {
      parameters.add(entry.insertArgument(old.size() + parameters.size(), input, op.location()));
    }
    Builder builder = new Builder(op.context()).locateAt(op);
    int next = plan.returnsInMemory() ? 1 : 0;
    int length =
        inputs.size()
            - (int)
                plan.arguments().stream()
                    .filter(each -> each.way() == Passing.Way.WITH_LENGTH)
                    .count();
    for (int i = 0; i < old.size(); i++) {
      Passing passing = plan.arguments().get(i);
      List<Value> parts =
          new ArrayList<>(parameters.subList(next, next + passing.parameters().size()));
      next += parts.size();
      if (passing.way() == Passing.Way.WITH_LENGTH) {
        parts.add(parameters.get(length++));
      }
      old.get(i).replaceUsesWith(receive(builder.insertAtStart(entry), parts, passing));
    }
    BitSet replaced = new BitSet();
    replaced.set(0, old.size());
    entry.eraseArguments(replaced);
    Passing result = plan.result();
    for (Block block : function.functionBody()) {
      Operation end = block.terminator();
      if (result != null && end.successorCount() == 0 && end.operandCount() == 1) {
        builder.insertBefore(end).locateAt(end);
        if (plan.returnsInMemory()) {
          Fir.store(
              builder,
              end.operandAt(0),
              Fir.convert(builder, ReferenceType.get(result.type()), parameters.getFirst()));
        }
        end.setAllOperands(
            plan.returnsInMemory()
                ? List.of()
                : List.of(Coercions.send(builder, end.operandAt(0), result.carrier())));
      }
    }
  }

  private static Value receive(Builder builder, List<Value> parts, Passing passing) {
    Context context = builder.context();
    Type type = passing.type();
    return switch (passing.way()) {
      case AS_IS -> parts.getFirst();
      case PAIR -> Coercions.join(builder, type, parts, context.i32());
      case COERCED ->
          Coercions.receive(
              builder,
              parts.size() == 1
                  ? parts.getFirst()
                  : Coercions.join(builder, passing.carrier(), parts, context.i32()),
              type);
      case MEMORY ->
          Fir.load(builder, Fir.cast(builder, ReferenceType.get(type), parts.getFirst()));
      case WITH_LENGTH ->
          type instanceof TupleType tuple
              ? Coercions.join(
                  builder,
                  type,
                  List.of(parts.get(0), Fir.cast(builder, tuple.members().get(1), parts.get(1))),
                  context.index())
              : Fir.emboxchar(builder, type, parts.get(0), parts.get(1));
    };
  }
}
