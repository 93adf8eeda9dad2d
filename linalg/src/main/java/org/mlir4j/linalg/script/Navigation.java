package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Steps that lead from ops to the ops and values around them. */
public final class Navigation {
  private Navigation() {}

  /** For each op, the nearest one around it that meets the conditions, or the n-th nearest. */
  @Op("transform.get_parent_op")
  @Format("$target attr-dict `:` functional-type(operands, results)")
  public abstract static class GetParentOp extends QueryOp {
    @Operand(HandleType.OpHandle.class)
    public abstract Value target();

    @Property(name = "isolated_from_above")
    public abstract boolean isolatedFromAbove();

    @Property(name = "allow_empty_results")
    public abstract boolean allowEmptyResults();

    @Property(name = "op_name")
    public abstract @Nullable String parentName();

    @Property
    public abstract boolean deduplicate();

    @Property(name = "nth_parent", byDefault = "1")
    public abstract long nthParent();

    @Result(HandleType.OpHandle.class)
    public abstract Value parent();

    @Override
    public void apply(Application run) {
      Collection<Operation> parents = deduplicate() ? new LinkedHashSet<>() : new ArrayList<>();
      for (Operation target : run.ops(target())) {
        Operation found =
            Stream.iterate(target.parentOp(), Objects::nonNull, Operation::parentOp)
                .filter(this::suits)
                .skip(nthParent() - 1)
                .findFirst()
                .orElse(null);
        if (found == null) {
          if (allowEmptyResults()) {
            return;
          }
          throw run.failure(target, "no op around a target meets its conditions");
        }
        parents.add(found);
      }
      run.addAll(parent(), parents);
    }

    private boolean suits(Operation op) {
      return (!isolatedFromAbove() || op.definition().isIsolated())
          && (parentName() == null || op.opName().equals(parentName()));
    }

    @Override
    protected void verifySelf() {
      if (nthParent() <= 0) {
        throw error("'nth_parent' must be positive");
      }
    }
  }

  /** For each op, the one that gives one of its operands. */
  @Op("transform.get_producer_of_operand")
  @Format("$target `[` $operand_number `]` attr-dict `:` functional-type(operands, results)")
  public abstract static class GetProducerOfOperand extends QueryOp {
    @Operand(HandleType.OpHandle.class)
    public abstract Value target();

    @Property(name = "operand_number")
    public abstract long operandNumber();

    @Result(HandleType.OpHandle.class)
    public abstract Value producer();

    @Override
    public void apply(Application run) {
      List<Operation> producers = new ArrayList<>();
      for (Operation target : run.ops(target())) {
        Operation found =
            operandNumber() >= 0 && operandNumber() < target.operandCount()
                ? target.operandAt((int) operandNumber()).definingOp()
                : null;
        if (found == null) {
          throw run.failure(target, "no op gives operand #%s of a target", operandNumber());
        }
        producers.add(found);
      }
      run.addAll(producer(), producers);
    }
  }

  /** The ops that use one result of one op. */
  @Op("transform.get_consumers_of_result")
  @Format("$target `[` $result_number `]` attr-dict `:` functional-type(operands, results)")
  public abstract static class GetConsumersOfResult extends QueryOp {
    @Operand(HandleType.OpHandle.class)
    public abstract Value target();

    @Property(name = "result_number")
    public abstract long resultNumber();

    @Result(HandleType.OpHandle.class)
    public abstract Value consumers();

    @Override
    public void apply(Application run) {
      if (run.payload(target()).isEmpty()) {
        return;
      }
      Operation target = run.onlyOp(target());
      if (resultNumber() < 0 || resultNumber() >= target.resultCount()) {
        throw error("its target has no result #%s", resultNumber());
      }
      run.addAll(consumers(), target.resultAt((int) resultNumber()).users());
    }
  }

  /** Picks values of each op by position. A negative position counts from the end. */
  @Format(
      value =
          "$target `[` custom<Positions>($raw_position_list, $is_inverted, $is_all) `]` attr-dict `:` functional-type(operands, results)",
      custom = Positions.class)
  public abstract static class PickingOp extends QueryOp {
    @Operand(HandleType.OpHandle.class)
    public abstract Value target();

    @Property(name = "raw_position_list")
    public abstract long[] rawPositionList();

    @Property(name = "is_inverted")
    public abstract boolean isInverted();

    @Property(name = "is_all")
    public abstract boolean isAll();

    @Result(HandleType.AnyValueType.class)
    public abstract Value result();

    abstract List<Value> candidates(Operation target);

    @Override
    public final void apply(Application run) {
      run.forEach(
          target(),
          Operation.class,
          target -> {
            List<Value> values = candidates(target);
            Set<Integer> listed = new LinkedHashSet<>();
            for (long written : rawPositionList()) {
              long position = written < 0 ? written + values.size() : written;
              if (position < 0 || position >= values.size() || !listed.add((int) position)) {
                throw run.failure(
                    target,
                    "position %s is repeated or not among the %s of a target",
                    written,
                    values.size());
              }
            }
            Stream<Integer> picked =
                isAll() || isInverted()
                    ? IntStream.range(0, values.size()).boxed().filter(i -> !listed.contains(i))
                    : listed.stream();
            run.addAll(result(), picked.map(values::get).toList());
          });
    }

    @Override
    protected final void verifySelf() {
      long[] list = rawPositionList();
      if (isAll() ? isInverted() || list.length > 0 : list.length == 0) {
        throw error("it needs either 'all' or a list of positions");
      }
      if (Arrays.stream(list).distinct().count() < list.length) {
        throw error("it lists a position twice");
      }
    }
  }

  /** Operands of each op. */
  @Op("transform.get_operand")
  public abstract static class GetOperandOp extends PickingOp {
    @Override
    List<Value> candidates(Operation target) {
      return target.allOperands();
    }
  }

  /** Results of each op. */
  @Op("transform.get_result")
  public abstract static class GetResultOp extends PickingOp {
    @Override
    List<Value> candidates(Operation target) {
      return target.allResults();
    }
  }

  /** {@code all}, {@code 0, -1} or {@code except(0, -1)}. */
  public static final class Positions implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Long> list = List.of();
      if (in.accept("all")) {
        arguments.setAttribute(2, UnitAttr.get(in.context()));
      } else if (in.accept("except")) {
        arguments.setAttribute(1, UnitAttr.get(in.context()));
        list = in.delimited('(', in::integer, ')');
      } else {
        list = in.separated(in::integer);
      }
      arguments.setAttribute(
          0,
          DenseArrayAttr.get(
              in.context().i64(), list.stream().mapToLong(Long::longValue).toArray()));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      PickingOp op = (PickingOp) arguments.op();
      out.print(op.isAll() ? "all" : op.isInverted() ? "except(" : "")
          .printSeparated(op.rawPositionList())
          .print(op.isInverted() ? ")" : "");
    }
  }
}
