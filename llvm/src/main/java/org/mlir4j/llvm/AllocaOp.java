package org.mlir4j.llvm;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.TargetExtensionType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Room for a number of values, until the function returns. */
@Op("llvm.alloca")
public abstract class AllocaOp extends Operation {

  @Operand(Is.SignlessInteger.class)
  public abstract Value count();

  @Property(name = "elem_type")
  public abstract Type elementType();

  @Property
  public abstract @Nullable Long alignment();

  @Property
  public abstract boolean inalloca();

  @Result(value = PointerType.class, effects = Effect.ALLOCATE)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (elementType() instanceof TargetExtensionType type && !type.fitsInMemory()) {
      throw error("%s cannot lie in memory", type);
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty("inalloca", in.accept("inalloca"));
    ValueName count = in.operand();
    in.expect("x");
    state.setProperty("elem_type", in.type());
    in.attributes(state);
    if (state.property("alignment") instanceof IntegerAttr alignment && alignment.isZero()) {
      state.clearProperty("alignment");
    }
    in.expect(':');
    FunctionType type = in.type(FunctionType.class);
    state.addOperands(in.resolve(List.of(count), type.inputs())).addResults(type.results());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(inalloca() ? " inalloca " : " ")
        .print(count())
        .print(" x ")
        .print(elementType())
        .printAttributes(
            this, "elem_type", "inalloca", Objects.equals(alignment(), 0L) ? "alignment" : "")
        .print(" : (")
        .print(count().type())
        .print(") -> ")
        .print(result().type());
  }

  /** Sets {@link #alignment()}. */
  public abstract void setAlignment(@Nullable Long alignment);
}
