package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.fortran.attribute.InlineFlag;
import org.mlir4j.fortran.attribute.ProcedureFlag;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.FunctionSyntax;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.rewrite.inline.Inlining;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls a procedure by its name, or else the one that is its first operand. */
@Op("fir.call")
public abstract class CallOp extends FirOp implements Call, Inlining {
  @Property
  public abstract @Nullable SymbolRefAttr callee();

  @Operand
  public abstract OperandRange args();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Property(name = "procedure_attrs")
  public abstract @Nullable Set<ProcedureFlag> flags();

  @Property(name = "inline_attr")
  public abstract @Nullable Set<InlineFlag> inlining();

  @Property
  public abstract @Nullable List<AccessGroupAttr> accessGroups();

  @Property(byDefault = FastMath.NONE)
  public abstract Set<FastMath> fastmath();

  @Result
  public abstract List<Value> results();

  @Override
  public @Nullable SymbolRefAttr calledSymbol() {
    return callee();
  }

  @Override
  public OperandRange callArguments() {
    return callee() == null ? args().subList(1, operandCount()) : args();
  }

  @Override
  public boolean allowsCallInlining() {
    Set<InlineFlag> flags = inlining();
    return flags == null || !flags.contains(InlineFlag.NO_INLINE);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName address = in.atOperand() ? in.operand() : null;
    if (address == null) {
      state.setAttribute("callee", in.attribute());
    }
    List<ValueName> arguments = in.operands('(', ')');
    if (in.accept("proc_attrs")) {
      state.setAttribute("procedure_attrs", in.attributeWithoutName("fir.proc_attrs"));
    }
    if (in.accept("fastmath")) {
      state.setAttribute("fastmath", in.attributeWithoutName("arith.fastmath"));
    }
    in.attributes(state);
    in.expect(':');
    FunctionSyntax.Signature type = FunctionSyntax.parseSignature(in, state, false);
    List<Value> operands = new ArrayList<>(arguments.size() + 1);
    if (address != null) {
      operands.add(
          in.resolve(address, FunctionType.get(in.context(), type.inputs(), type.results())));
    }
    operands.addAll(in.resolve(arguments, type.inputs()));
    state.addOperands(operands).addResults(type.results());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    SymbolRefAttr callee = callee();
    (callee != null ? out.print(' ').print(callee) : out.print(' ').print(operandAt(0)))
        .print('(')
        .printValues(callArguments())
        .print(')');
    Attribute flags = attribute("procedure_attrs");
    if (flags != null && !requireNonNull(flags()).isEmpty()) {
      out.print(" proc_attrs").printWithoutName(flags);
    }
    if (!fastmath().isEmpty()) {
      out.print(" fastmath").printWithoutName(requireNonNull(attribute("fastmath")));
    }
    out.printAttributes(this, "callee", "procedure_attrs", "fastmath", "arg_attrs", "res_attrs")
        .print(" : ");
    FunctionSyntax.printCallSignature(
        out,
        callArguments().types(),
        Objects.requireNonNullElse(argumentAttributes(), List.of()),
        resultTypes(),
        Objects.requireNonNullElse(resultAttributes(), List.of()));
  }

  @Override
  protected void verifySelf() {
    require(
        callee() != null || (operandCount() > 0 && operandAt(0).type() instanceof FunctionType),
        "it needs the name of a procedure, or a function as its first operand");
  }
}
