package org.mlir4j.fortran;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.Assignments;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A counted loop that also ends as soon as a condition is false. */
@Op(value = "fir.iterate_while", implicitTerminator = "fir.result")
public abstract class IterWhileOp extends CountedLoopOp {
  @Operand(Is.I1.class)
  public abstract Value iterateIn();

  @Operand
  public abstract OperandRange initArgs();

  @Override
  @Property
  public abstract boolean finalValue();

  @Override
  public List<Value> carried() {
    return allOperands().subList(3, operandCount());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    Type i1 = in.context().i1();
    in.expect('(');
    Argument counter = parseRange(in, state);
    in.expect(')');
    in.expect("and");
    in.expect('(');
    Argument condition = in.argument(i1);
    in.expect('=');
    state.addOperand(in.resolve(in.operand(), i1));
    in.expect(')');
    Assignments carried = in.accept("iter_args") ? Assignments.parse(in) : Assignments.NONE;
    List<Type> written = in.arrowTypes();
    boolean finalValue = written.size() == carried.operands().size() + 2;
    List<Type> types = written.subList(finalValue ? 2 : 0, written.size());
    state
        .addOperands(in.resolve(carried.operands(), types))
        .setProperty("finalValue", finalValue)
        .addResults(finalValue ? written : Stream.concat(Stream.of(i1), types.stream()).toList());
    in.attributesWithKeyword(state);
    state.addRegion(in.region(carried.typed(List.of(counter, condition), types)));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printRange(out.print(" ("))
        .print(") and (")
        .print(body().argument(1))
        .print(" = ")
        .print(iterateIn())
        .print(')');
    Assignments.print(
        out, " iter_args", body().arguments().subList(2, body().argumentCount()), initArgs());
    if (resultCount() > 1) {
      out.print(" -> (")
          .printTypesOf(allResults().subList(finalValue() ? 0 : 1, resultCount()))
          .print(')');
    }
    out.printAttributesWithKeyword(this, List.of("finalValue"))
        .print(' ')
        .printRegion(region(), false, true);
  }

  /**
   * Builds whether the loop goes on at an index. The last part says that the index is not below the
   * upper bound.
   */
  public final Value buildTest(
      Builder builder, Value index, Value condition, Supplier<Value> notBelow) {
    Value zero = Fir.index(builder, 0);
    Value rises = Arith.cmpi(builder, CmpIPredicate.SLT, zero, step());
    Value notAbove = Arith.cmpi(builder, CmpIPredicate.SLE, index, upperBound());
    Value falls = Arith.cmpi(builder, CmpIPredicate.SLT, step(), zero);
    Value remains = notBelow.get();
    return Arith.andi(
        builder,
        condition,
        Arith.ori(
            builder, Arith.andi(builder, rises, notAbove), Arith.andi(builder, falls, remains)));
  }
}
