package org.mlir4j.dialects.cf;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Successor;

/** Jumps to the block of the first case that equals an integer, or else to a default. */
@Op("cf.switch")
@Format(
    value =
        "$flag `:` type($flag) `,` `[` `\\n` custom<SwitchCases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands), $case_values, $caseDestinations, $caseOperands, type($caseOperands)) `]` attr-dict",
    custom = SwitchCases.class)
public abstract class SwitchOp extends Operation implements Pure, Branch {
  /** The position of {@link #caseOperands()} among the operand fields. */
  private static final int CASE_OPERANDS = 2;

  @Operand(IntegerType.class)
  public abstract Value flag();

  @Successor
  public abstract Block defaultDestination();

  @Operand
  public abstract OperandRange defaultOperands();

  @Property(name = "case_values")
  public abstract @Nullable DenseElementsAttr caseValues();

  @Successor
  public abstract List<Block> caseDestinations();

  @Operand(groupSizes = "case_operand_segments")
  public abstract List<OperandRange> caseOperands();

  /** The jump for each value that has a case, in order. */
  public final SequencedMap<WideInt, Jump> cases() {
    SequencedMap<WideInt, Jump> cases = new LinkedHashMap<>();
    List<OperandRange> operands = caseOperands();
    for (int i = 0; i < operands.size(); i++) {
      cases.putIfAbsent(
          requireNonNull(caseValues()).integerAt(i),
          new Jump(successorAt(i + 1), List.copyOf(operands.get(i))));
    }
    return cases;
  }

  @Override
  public OperandRange successorOperands(int successor) {
    return successor == 0 ? defaultOperands() : operandGroupField(CASE_OPERANDS, successor - 1);
  }

  @Override
  public @Nullable Block successorFor(Function<Value, @Nullable Attribute> constants) {
    if (successorCount() == 1) {
      return defaultDestination();
    }
    return constants.apply(flag()) instanceof IntegerAttr known
        ? jumpFor(known.value()).target()
        : null;
  }

  private Jump jumpFor(WideInt value) {
    return cases().getOrDefault(value, Jump.of(this, 0));
  }

  @Override
  protected void verifySelf() {
    DenseElementsAttr values = caseValues();
    int count = successorCount() - 1;
    if (values != null && values.type().elementType() != flag().type()) {
      throw error(
          "the cases must have the flag's type %s, not %s",
          flag().type(), values.type().elementType());
    }
    if ((values == null ? 0 : values.type().elementCount()) != count
        || caseOperands().size() != count) {
      throw error("it needs a value and a group of operands for each of its %s case(s)", count);
    }
  }

  /** switch constant → br */
  @Canonicalize
  boolean foldConstant(Rewriter rewriter) {
    return flag().constant() instanceof IntegerAttr known
        && rewriter.replace(this, jumpFor(known.value()).build(rewriter));
  }

  /** a case that does what the default does → nothing; and a switch without cases → br */
  @Canonicalize
  boolean dropDefaultCases(Rewriter rewriter) {
    Jump byDefault = Jump.of(this, 0);
    SequencedMap<WideInt, Jump> cases = cases();
    return cases.isEmpty()
        ? rewriter.replace(this, byDefault.build(rewriter))
        : cases.values().removeIf(byDefault::equals) && keepOnly(cases, rewriter);
  }

  private boolean keepOnly(SequencedMap<WideInt, Jump> cases, Rewriter rewriter) {
    return rewriter.replace(this, Cf.switchOn(rewriter, flag(), Jump.of(this, 0), cases));
  }

  /** switch ^b, where ^b is br ^c → switch ^c */
  @Canonicalize
  boolean skipForwarders(Rewriter rewriter) {
    return Jump.takeShortcuts(this, rewriter);
  }

  /**
   * switch x, in a block that only one edge of another switch x enters → the cases that remain
   * possible
   */
  @Canonicalize
  boolean repeatDecision(Rewriter rewriter) {
    Block here = parentBlock();
    Block before = here.singlePredecessor();
    if (!(before != null
        && before != here
        && before.lastOp() instanceof SwitchOp earlier
        && earlier.flag() == flag())) {
      return false;
    }
    int edge = requireNonNull(here.firstEdge()).index();
    if (edge > 0) {
      return rewriter.replace(
          this, jumpFor(requireNonNull(earlier.caseValues()).integerAt(edge - 1)).build(rewriter));
    }
    SequencedMap<WideInt, Jump> cases = cases();
    return cases.keySet().removeAll(earlier.cases().keySet()) && keepOnly(cases, rewriter);
  }
}
