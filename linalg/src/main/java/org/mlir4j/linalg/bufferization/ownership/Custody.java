package org.mlir4j.linalg.bufferization.ownership;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.ForwardsMemory;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.CloneOp;
import org.mlir4j.schema.Effect;

/**
 * Which buffers of one function are ours to free: those that bufferization made, or that a call
 * hands over, unless they may reach code that frees or keeps them.
 */
final class Custody {
  /** Marks, while tensors are replaced, the allocations that were there before. */
  static final String BY_HAND = "allocated_by_hand";

  final BufferFlow flow;
  private final List<Value> parameters;
  private final BitSet tensorResults;
  private final List<Operation> returns = new ArrayList<>();
  private final List<Value> escaping = new ArrayList<>();
  private final Set<Value> escaped;
  private final Set<Value> made = new LinkedHashSet<>();
  private final Set<Value> tracked;

  /**
   * Analyses a function with a body.
   *
   * @param tensorResults the results that were tensors
   * @param contracts what a call does, if its callee has a body
   */
  Custody(
      FunctionLike function,
      BitSet tensorResults,
      Function<Operation, @Nullable Contract> contracts) {
    this.tensorResults = tensorResults;
    parameters = function.functionBody().entry().arguments();
    flow = new BufferFlow(function.op());
    List<Value> returnedByHand = new ArrayList<>();
    for (Operation op : flow.ops) {
      if (op.has(Call.class)) {
        call(op, contracts.apply(op));
      } else if (Passage.isReturn(op)) {
        returns.add(op);
        for (int i = tensorResults.nextClearBit(0);
            i < op.operandCount();
            i = tensorResults.nextClearBit(i + 1)) {
          returnedByHand.add(op.operandAt(i));
        }
      } else if (op instanceof AllocOp || op instanceof CloneOp) {
        if (op.attribute(BY_HAND) == null) {
          made.add(op.resultAt(0));
        }
      } else if (op.allOperands().stream().anyMatch(Passage::isBuffer) && !onlyBorrows(op)) {
        escaping.addAll(op.allOperands());
      }
      if (op.regionCount() > 0 && op.definition().mayBeTerminator()) {
        op.allRegions().forEach(region -> escaping.addAll(region.capturedValues()));
      }
    }
    escaped = flow.upstreamOf(escaping);
    made.removeAll(escaped);
    made.removeAll(flow.upstreamOf(returnedByHand));
    tracked = flow.downstreamOf(made);
  }

  private void call(Operation op, @Nullable Contract contract) {
    List<Value> arguments = op.as(Call.class).callArguments();
    if (contract == null) {
      // An external function that gives no buffer back is taken to keep none.
      if (op.as(Call.class).calledSymbol() == null
          || op.allResults().stream().anyMatch(Passage::isBuffer)) {
        escaping.addAll(arguments);
      }
      return;
    }
    contract.kept().stream().forEach(i -> escaping.add(arguments.get(i)));
    for (int i = 0; i < op.resultCount(); i++) {
      Value result = op.resultAt(i);
      Contract.Result promise = contract.results().get(i);
      if (promise.fresh()) {
        made.add(result);
      } else if (Passage.isBuffer(result)) {
        promise.shown().stream()
            .mapToObj(arguments::get)
            .filter(Passage::isBuffer)
            .forEach(argument -> flow.add(argument, result));
        if (!promise.exact()) {
          flow.markOpen(result);
        }
      }
    }
  }

  /** Whether nothing is left of the op's operands afterwards but values that the flow follows. */
  private static boolean onlyBorrows(Operation op) {
    if (op instanceof ViewOp
        || op instanceof ExtractAlignedPointerAsIndexOp
        || op instanceof UnrealizedConversionCastOp
        || Effects.has(op, Effect.FREE)) {
      return false;
    }
    if (op.has(ViewLike.class) || op.has(ForwardsMemory.class) || !Passage.from(op).isEmpty()) {
      return true;
    }
    return Effects.own(op) != null
        && !op.definition().mayBeTerminator()
        && op.resultTypes().stream()
            .noneMatch(type -> type instanceof BaseMemRefType || type instanceof TensorType)
        && op.operandTypes().stream()
            .noneMatch(type ->
                type instanceof BaseMemRefType held
                    && held.elementType() instanceof BaseMemRefType);
  }

  /** Whether the value is a new buffer that we free. */
  boolean isMade(Value value) {
    return made.contains(value);
  }

  /** Whether the value may show a buffer that we free. */
  boolean isTracked(Value value) {
    return tracked.contains(value);
  }

  /** Whether the value stands for such a buffer on its own, and not as a view of another. */
  boolean isHandle(Value value) {
    return tracked.contains(value) && flow.baseOf(value) == value;
  }

  /** What callers can rely on. */
  Contract contract(int resultCount) {
    return new Contract(
        parametersIn(escaped), IntStream.range(0, resultCount).mapToObj(this::result).toList());
  }

  private Contract.Result result(int index) {
    List<Value> values = returns.stream().map(op -> op.operandAt(index)).toList();
    Set<Value> origins = flow.upstreamOf(values);
    if (tensorResults.get(index) && origins.stream().anyMatch(made::contains)) {
      return Contract.Result.owned();
    }
    BitSet shown = parametersIn(origins);
    return new Contract.Result(
        false,
        shown,
        shown.cardinality() == 1
            && values.stream()
                .allMatch(value -> flow.baseOf(value) == parameters.get(shown.nextSetBit(0))));
  }

  private BitSet parametersIn(Set<Value> values) {
    BitSet positions = new BitSet();
    for (int i = 0; i < parameters.size(); i++) {
      positions.set(i, values.contains(parameters.get(i)));
    }
    return positions;
  }
}
