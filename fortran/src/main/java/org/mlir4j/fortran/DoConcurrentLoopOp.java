package org.mlir4j.fortran;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Argument;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.llvm.attribute.LoopAnnotationAttr;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * A nest of loops whose iterations may run in any order. The body takes the indices, then the local
 * variables, then the reduced ones.
 */
@Op(value = "fir.do_concurrent.loop", parents = "fir.do_concurrent")
public abstract class DoConcurrentLoopOp extends FirOp
    implements SizedOperandSegments, LoopLike, Terminator, NoTerminator {
  @Operand(Is.Index.class)
  public abstract OperandRange lowerBound();

  @Operand(Is.Index.class)
  public abstract OperandRange upperBound();

  @Operand(Is.Index.class)
  public abstract OperandRange step();

  @Property
  public abstract @Nullable LoopAnnotationAttr loopAnnotation();

  @Operand(name = "local_vars")
  public abstract OperandRange locals();

  @Property(name = "local_syms")
  public abstract @Nullable List<SymbolRefAttr> localizers();

  @Operand(name = "reduce_vars")
  public abstract OperandRange reduced();

  @Property(name = "reduce_byref")
  public abstract @Nullable DenseArrayAttr byReference();

  @Property(name = "reduce_syms")
  public abstract @Nullable List<SymbolRefAttr> reducers();

  @Property(name = "reduce_attrs")
  public abstract @Nullable ArrayAttr reductions();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  @Parse
  static void parse(OpParser in, OpState state) {
    Context context = in.context();
    List<Argument> arguments =
        new ArrayList<>(in.delimited('(', () -> in.argument(context.index()), ')'));
    for (String before : List.of("=", "to", "step")) {
      in.expect(before);
      state.addOperands(in.resolve(in.operands('(', ')'), context.index()));
    }
    List<Attribute> localizers = new ArrayList<>();
    if (parseVariables(in, "local", state, arguments, () -> localizers.add(in.attribute()))) {
      state.setAttribute("local_syms", ArrayAttr.get(context, localizers));
    }
    List<Attribute> reducers = new ArrayList<>();
    List<Attribute> reductions = new ArrayList<>();
    LongStream.Builder byReference = LongStream.builder();
    if (parseVariables(
        in,
        "reduce",
        state,
        arguments,
        () -> {
          byReference.add(in.accept("byref") ? 1 : 0);
          reducers.add(in.attribute());
          reductions.add(in.attribute());
        })) {
      state
          .setAttribute(
              "reduce_byref", DenseArrayAttr.get(context.i1(), byReference.build().toArray()))
          .setAttribute("reduce_syms", ArrayAttr.get(context, reducers))
          .setAttribute("reduce_attrs", ArrayAttr.get(context, reductions));
    }
    state.addRegion(in.region(arguments));
    in.attributes(state);
  }

  private static boolean parseVariables(
      OpParser in, String clause, OpState state, List<Argument> arguments, Runnable prefix) {
    if (!in.accept(clause)) {
      state.addOperands(List.of());
      return false;
    }
    in.expect('(');
    List<Argument> inner = new ArrayList<>();
    List<ValueName> outer =
        in.separated(() -> {
          prefix.run();
          ValueName variable = in.operand();
          in.expect("->");
          inner.add(in.argument(in.context().index()));
          return variable;
        });
    in.expect(':');
    List<Type> types = in.types();
    in.expect(')');
    state.addOperands(in.resolve(outer, types));
    arguments.addAll(Argument.withTypes(inner, types));
    return true;
  }

  @Override
  public void printSyntax(OpPrinter out) {
    int rank = step().size();
    out.print(" (")
        .printValues(region().entry().arguments().subList(0, rank))
        .print(") = (")
        .printValues(lowerBound())
        .print(") to (")
        .printValues(upperBound())
        .print(") step (")
        .printValues(step())
        .print(')');
    printVariables(
        out, " local(", locals(), rank, i -> out.print(requireNonNull(localizers()).get(i)));
    printVariables(
        out,
        " reduce(",
        reduced(),
        rank + locals().size(),
        i ->
            out.print(requireNonNull(byReference()).get(i) != 0 ? "byref " : "")
                .print(requireNonNull(reducers()).get(i))
                .print(' ')
                .print(requireNonNull(reductions()).elements().get(i)));
    out.print(' ')
        .printRegion(region(), false, true)
        .printAttributes(
            this,
            "operandSegmentSizes",
            "local_syms",
            "reduce_byref",
            "reduce_syms",
            "reduce_attrs");
  }

  private void printVariables(
      OpPrinter out, String clause, List<Value> variables, int first, IntConsumer prefix) {
    for (int i = 0; i < variables.size(); i++) {
      out.print(i == 0 ? clause : ", ");
      prefix.accept(i);
      out.print(' ')
          .print(variables.get(i))
          .print(" -> ")
          .print(region().entry().argument(first + i));
    }
    if (!variables.isEmpty()) {
      out.print(" : ").printTypesOf(variables).print(')');
    }
  }

  @Override
  protected void verifySelf() {
    require(
        !step().isEmpty()
            && lowerBound().size() == step().size()
            && upperBound().size() == step().size(),
        "it needs as many lower bounds, upper bounds and steps, and at least one");
    require(
        Value.haveSameTypes(
            region().entry().arguments(), allOperands().subList(2 * step().size(), operandCount())),
        "the body must take an index for each loop, and then the local and the reduced variables");
    require(
        Objects.requireNonNullElse(localizers(), List.of()).size() == locals().size(),
        "it needs a specifier for each local variable");
    int count = reduced().size();
    ArrayAttr reductions = reductions();
    DenseArrayAttr byReference = byReference();
    require(
        count == (reductions == null ? 0 : reductions.size())
            && count == (byReference == null ? 0 : byReference.size())
            && count == Objects.requireNonNullElse(reducers(), List.of()).size(),
        "it needs a reduction for each reduced variable");
  }
}
