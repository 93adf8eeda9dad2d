package org.mlir4j.linalg.script;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Steps that make handles from other handles and from constants. */
public final class HandleOps {
  private HandleOps() {}

  /** The same ops under another type, which must admit them. */
  @Op("transform.cast")
  @Format("$input attr-dict `:` type($input) `to` type($output)")
  public abstract static class CastOp extends QueryOp {
    @Operand(HandleType.OpHandle.class)
    public abstract Value input();

    @Result(HandleType.OpHandle.class)
    public abstract Value output();

    @Override
    public void apply(Application run) {
      run.forEach(
          input(),
          Operation.class,
          target -> {
            if (!((HandleType) output().type()).admits(target)) {
              throw run.failure(
                  target, "%s cannot stand for '%s'", output().type(), target.opName());
            }
            run.add(output(), target);
          });
    }

    /** cast(x : T) : T → x */
    @Fold
    @Nullable Value identity() {
      return input().type() == output().type() ? input() : null;
    }
  }

  /** Joins handles into one. */
  @Op("transform.merge_handles")
  @Format("(`deduplicate` $deduplicate^)? $handles attr-dict `:` type($result)")
  public abstract static class MergeHandlesOp extends QueryOp implements SameOperandsAndResultType {
    @Operand(HandleType.class)
    public abstract OperandRange handles();

    @Property
    public abstract boolean deduplicate();

    @Result(HandleType.class)
    public abstract Value result();

    @Override
    public void apply(Application run) {
      Stream<Object> all = handles().stream().flatMap(handle -> run.payload(handle).stream());
      run.addAll(result(), (deduplicate() ? all.distinct() : all).toList());
    }

    /** merge(x) → x */
    @Fold
    @Nullable Value single() {
      return handles().size() == 1 && !deduplicate() ? handles().getFirst() : null;
    }
  }

  /** Gives a handle to each thing that one stands for. */
  @Op("transform.split_handle")
  @Format("$handle attr-dict `:` functional-type(operands, results)")
  public abstract static class SplitHandleOp extends QueryOp {
    @Operand(HandleType.class)
    public abstract Value handle();

    @Property(value = As.Bool.class, name = "pass_through_empty_handle", byDefault = "true")
    public abstract boolean passThroughEmptyHandle();

    @Property(value = As.Bool.class, name = "fail_on_payload_too_small", byDefault = "true")
    public abstract boolean failOnPayloadTooSmall();

    @Property(name = "overflow_result")
    public abstract @Nullable Long overflowResult();

    @Result(HandleType.class)
    public abstract List<Value> results();

    @Override
    public void apply(Application run) {
      List<Object> payload = run.payload(handle());
      Long overflow = overflowResult();
      boolean tooFew =
          payload.size() < resultCount()
              && failOnPayloadTooSmall()
              && !(payload.isEmpty() && passThroughEmptyHandle());
      if (tooFew || (payload.size() > resultCount() && overflow == null)) {
        throw run.failure(
            "it has %s result(s), but its handle stands for %s thing(s)",
            resultCount(), payload.size());
      }
      for (int i = 0; i < payload.size(); i++) {
        run.add(
            resultAt(i < resultCount() ? i : requireNonNull(overflow).intValue()), payload.get(i));
      }
    }

    @Override
    protected void verifySelf() {
      Long overflow = overflowResult();
      if (overflow != null && (overflow < 0 || overflow >= resultCount())) {
        throw error("it has no result #%s to take the overflow", overflow);
      }
      for (Type type : resultTypes()) {
        if (!IncludeOp.isSameKind(type, handle().type())) {
          throw error("%s cannot be split into %s", handle().type(), type);
        }
      }
    }
  }

  /** A parameter that stands for one attribute. */
  @Op("transform.param.constant")
  @Format("$value attr-dict `->` type($param)")
  public abstract static class ParamConstantOp extends QueryOp {
    @Property
    public abstract Attribute value();

    @Result(HandleType.Parameter.class)
    public abstract Value param();

    @Override
    public void apply(Application run) {
      run.add(param(), value());
    }
  }
}
