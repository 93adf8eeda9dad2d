package org.mlir4j.llvm;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.llvm.attribute.FastMathFlag;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls any of LLVM's intrinsics by its name. */
@Op("llvm.call_intrinsic")
public abstract class CallIntrinsicOp extends Operation {

  @Property(name = "intrin")
  public abstract String intrinsic();

  @Operand(Takes.Compatible.class)
  public abstract OperandRange arguments();

  @Operand(value = Takes.Compatible.class, groupSizes = "op_bundle_sizes")
  public abstract List<OperandRange> bundleOperands();

  @Property(name = "op_bundle_tags")
  public abstract @Nullable ArrayAttr bundleTags();

  @Property(byDefault = FastMathFlag.NONE)
  public abstract Set<FastMathFlag> fastmathFlags();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Result(Takes.Compatible.class)
  public abstract @Nullable Value result();

  @Override
  protected void verifySelf() {
    if (!intrinsic().startsWith("llvm.")) {
      throw error("the name of an intrinsic starts with 'llvm.', unlike '%s'", intrinsic());
    }
    OperandBundles.verify(this, bundleOperands(), bundleTags());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setAttribute("intrin", in.stringAttribute());
    new CallSyntax(in, state, null).parseRest().addTo(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(requireNonNull(attribute("intrin")))
        .print('(')
        .printValues(arguments())
        .print(')');
    OperandBundles.write(out, " ", bundleOperands(), bundleTags());
    CallSyntax.printAttributes(out, this);
    CallSyntax.printType(out, this, arguments(), argumentAttributes(), resultAttributes());
  }
}
