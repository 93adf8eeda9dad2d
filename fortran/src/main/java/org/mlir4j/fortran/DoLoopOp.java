package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.scf.Assignments;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Fortran's counted {@code do} loop. */
@Op(value = "fir.do_loop", implicitTerminator = "fir.result")
public abstract class DoLoopOp extends CountedLoopOp implements SizedOperandSegments {
  private static final List<String> SPELLED =
      List.of("unordered", "finalValue", "reduceAttrs", "operandSegmentSizes");

  @Operand
  public abstract OperandRange reduceOperands();

  @Operand
  public abstract OperandRange initArgs();

  @Property
  public abstract boolean unordered();

  @Override
  @Property
  public abstract boolean finalValue();

  @Property
  public abstract @Nullable ArrayAttr reduceAttrs();

  @Property
  public abstract @Nullable LoopAnnotationAttr loopAnnotation();

  @Override
  public List<Value> carried() {
    return initArgs();
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Argument counter = parseRange(in, state);
    state.setProperty("unordered", in.accept("unordered"));
    List<Attribute> kinds = new ArrayList<>(0);
    state.addOperands(
        !in.accept("reduce")
            ? List.of()
            : in.delimited(
                '(',
                () -> {
                  kinds.add(in.attribute());
                  in.expect("->");
                  ValueName variable = in.operand();
                  in.expect(':');
                  return in.resolve(variable, in.type());
                },
                ')'));
    if (!kinds.isEmpty()) {
      state.setAttribute("reduceAttrs", ArrayAttr.get(in.context(), kinds));
    }
    Assignments carried = in.accept("iter_args") ? Assignments.parse(in) : Assignments.NONE;
    List<Type> results = in.arrowTypes();
    boolean finalValue = results.size() == carried.operands().size() + 1;
    List<Type> types = results.subList(finalValue ? 1 : 0, results.size());
    in.attributesWithKeyword(
        state
            .addOperands(in.resolve(carried.operands(), types))
            .addResults(results)
            .setProperty("finalValue", finalValue));
    state.addRegion(in.ensureTerminator(in.region(carried.typed(List.of(counter), types)), state));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printRange(out.print(' ')).print(unordered() ? " unordered" : "");
    OperandRange reduced = reduceOperands();
    for (int i = 0; i < reduced.size(); i++) {
      out.print(i == 0 ? " reduce(" : ", ")
          .print(requireNonNull(reduceAttrs()).elements().get(i))
          .print(" -> ")
          .print(reduced.get(i))
          .print(" : ")
          .print(reduced.get(i).type())
          .print(i == reduced.size() - 1 ? ")" : "");
    }
    if (!initArgs().isEmpty()) {
      Assignments.print(
              out, " iter_args", body().arguments().subList(1, body().argumentCount()), initArgs())
          .print(" -> (")
          .printTypesOf(allResults())
          .print(')');
    } else if (finalValue()) {
      out.print(" -> ").printTypesOf(allResults());
    }
    out.printAttributesWithKeyword(this, SPELLED)
        .print(' ')
        .printRegion(region(), false, resultCount() > 0 || !reduced.isEmpty());
  }

  @Override
  protected void verifySelf() {
    require(!(unordered() && finalValue()), "an unordered loop has no last index");
    ArrayAttr kinds = reduceAttrs();
    require(
        reduceOperands().size() == (kinds == null ? 0 : kinds.size()),
        "it needs a reduction for each variable that it reduces");
    super.verifySelf();
  }

  /** Builds the number of iterations, which is not positive if there are none. */
  public final Value buildTripCount(Builder builder) {
    return Arith.divsi(
        builder,
        Arith.addi(builder, Arith.subi(builder, upperBound(), lowerBound()), step()),
        step());
  }
}
