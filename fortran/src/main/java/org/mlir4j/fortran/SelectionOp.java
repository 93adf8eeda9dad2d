package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.fortran.attribute.CaseAttr;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.LogicalType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Successor;

/** Jumps to the block of the first case that a value fits. The case {@code unit} fits any. */
public abstract class SelectionOp extends FirOp implements Terminator, SizedOperandSegments {
  private static final String TAGS = "case_tags";
  private static final String COMPARED = "compare_operand_offsets";
  private static final String PASSED = "target_operand_offsets";

  @Operand
  public abstract Value selector();

  @Operand
  public abstract OperandRange compareArgs();

  @Operand
  public abstract OperandRange targetArgs();

  @Successor
  public abstract List<Block> targets();

  /** A case: what sort it is, what the selector is compared with, and where it leads. */
  public record Case(Attribute tag, List<Value> compared, Block target, List<Value> arguments) {}

  /** The cases, in order. */
  public final List<Case> cases() {
    List<Case> cases = new ArrayList<>();
    if (!(attribute(TAGS) instanceof ArrayAttr tags
        && tags.size() == successorCount()
        && tags.size() > 0)) {
      throw error("it needs '%s', with a tag for each of its targets, and at least one", TAGS);
    }
    List<List<Value>> compared = groups(COMPARED, compareArgs());
    List<List<Value>> passed = groups(PASSED, targetArgs());
    for (int i = 0; i < tags.size(); i++) {
      cases.add(new Case(tags.elements().get(i), compared.get(i), successorAt(i), passed.get(i)));
    }
    return cases;
  }

  private List<List<Value>> groups(String name, List<Value> values) {
    long[] sizes =
        attribute(name) instanceof DenseArrayAttr given
            ? given.toLongs()
            : new long[successorCount()];
    if (sizes.length != successorCount()
        || Arrays.stream(sizes).sum() != values.size()
        || Arrays.stream(sizes).anyMatch(size -> size < 0 || size > values.size())) {
      throw error("'%s' must share %s operand(s) among the cases", name, values.size());
    }
    List<List<Value>> groups = new ArrayList<>();
    int start = 0;
    for (long size : sizes) {
      groups.add(List.copyOf(values.subList(start, start + (int) size)));
      start += (int) size;
    }
    return groups;
  }

  /** Whether a case may have this tag, which is not {@code unit}. */
  abstract boolean takes(Attribute tag);

  private static int comparedBy(Attribute tag) {
    return tag instanceof CaseAttr.Interval ? 2 : tag instanceof CaseAttr ? 1 : 0;
  }

  private static void describe(OpState state, Value selector, List<Case> cases) {
    Context context = selector.context();
    if (state.definition().name().equals("fir.select_case")) {
      state.setAttribute(
          COMPARED,
          DenseArrayAttr.get(
              context.i32(), cases.stream().mapToLong(each -> each.compared.size()).toArray()));
    }
    state
        .addOperand(selector)
        .addOperands(cases.stream().flatMap(each -> each.compared.stream()).toList())
        .addOperands(cases.stream().flatMap(each -> each.arguments.stream()).toList())
        .addSuccessors(cases.stream().map(Case::target).toList())
        .setAttribute(TAGS, ArrayAttr.get(context, cases.stream().map(Case::tag).toList()))
        .setAttribute(
            PASSED,
            DenseArrayAttr.get(
                context.i32(), cases.stream().mapToLong(each -> each.arguments.size()).toArray()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName name = in.operand();
    in.expect(':');
    Value selector = in.resolve(name, in.type());
    describe(
        state,
        selector,
        in.delimited(
            '[',
            () -> {
              Attribute tag = in.attribute();
              List<Value> compared = new ArrayList<>();
              while (compared.size() < comparedBy(tag)) {
                in.expect(',');
                compared.add(in.resolve(in.operand(), selector.type()));
              }
              in.expect(',');
              return new Case(tag, compared, in.successor(), TypedValues.parse(in));
            },
            ']'));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(selector())
        .print(" : ")
        .print(selector().type())
        .print(" [")
        .printSeparated(
            cases(),
            each -> {
              (each.tag instanceof IntegerAttr number
                      ? out.print(number.longValue())
                      : out.print(each.tag))
                  .print(", ");
              each.compared.forEach(value -> out.print(value).print(", "));
              TypedValues.print(out.print(each.target), each.arguments);
            });
    out.print(']').printAttributes(this, TAGS, COMPARED, PASSED, "operandSegmentSizes");
  }

  @Override
  protected void verifySelf() {
    Type type = selector().type();
    require(
        this instanceof SelectTypeOp
            || FirTypes.isInteger(type)
            || (this instanceof SelectCaseOp
                && (type instanceof LogicalType || type instanceof CharacterType)),
        "it cannot select on a value of this type");
    for (Case each : cases()) {
      if (!(each.tag instanceof UnitAttr || takes(each.tag))
          || each.compared.size() != comparedBy(each.tag)) {
        throw error("%s cannot be one of its cases", each.tag);
      }
      require(
          each.compared.stream().allMatch(value -> value.type() == type),
          "the values of the cases must have the selector's type");
      require(
          Value.haveSameTypes(each.arguments, each.target.arguments()),
          "the operands of a case must have the types of its block's arguments");
    }
  }
}
