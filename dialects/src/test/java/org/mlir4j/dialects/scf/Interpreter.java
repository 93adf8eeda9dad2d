package org.mlir4j.dialects.scf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.AndIOp;
import org.mlir4j.dialects.arith.CmpIOp;
import org.mlir4j.dialects.arith.IndexCastOp;
import org.mlir4j.dialects.arith.OrIOp;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.arith.XOrIOp;
import org.mlir4j.dialects.cf.CondBranchOp;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Branch;

/** Runs what {@link Programs} makes, and what passes make of it. */
final class Interpreter {
  private final Map<Value, Long> values = new HashMap<>();
  private final List<Long> printed = new ArrayList<>();

  /** What the module's function prints. */
  static List<Long> run(ModuleOp module, List<Long> arguments) {
    Interpreter interpreter = new Interpreter();
    interpreter.run(module.findAll(FuncOp.class).getFirst().body().entry(), arguments);
    return interpreter.printed;
  }

  /** Runs from a block until control leaves its region, and returns the last op's operands. */
  private List<Long> run(Block start, List<Long> arguments) {
    Block block = start;
    set(block.arguments(), arguments);
    while (true) {
      for (Operation op = block.firstOp(); op != block.lastOp(); op = op.nextOp()) {
        set(op.allResults(), evaluate(op, get(op.allOperands())));
      }
      Branch branch = block.terminator().tryAs(Branch.class);
      if (branch == null) {
        return get(block.terminator().allOperands());
      }
      int taken =
          switch (branch.op()) {
            case CondBranchOp op -> values.get(op.condition()) != 0 ? 0 : 1;
            case SwitchOp op ->
                1
                    + List.copyOf(op.cases().keySet())
                        .indexOf(WideInt.of(op.flag().type().bitWidth(), values.get(op.flag())));
            default -> 0;
          };
      block = branch.op().successorAt(taken);
      set(block.arguments(), get(branch.successorOperands(taken)));
    }
  }

  private List<Long> evaluate(Operation op, List<Long> in) {
    return switch (op) {
      case AddIOp _ -> List.of(in.get(0) + in.get(1));
      case IndexCastOp _ -> in;
      case AndIOp _ -> List.of(in.get(0) & in.get(1));
      case OrIOp _ -> List.of(in.get(0) | in.get(1));
      case XOrIOp _ -> List.of(in.get(0) ^ in.get(1));
      case SelectOp _ -> List.of(in.get(in.get(0) != 0 ? 1 : 2));
      case CmpIOp test ->
          List.of(
              test.predicate().holds(WideInt.of(64, in.get(0)), WideInt.of(64, in.get(1)))
                  ? -1L
                  : 0L);
      case PrintOp _ -> {
        printed.addAll(in);
        yield List.of();
      }
      case IfOp branch -> {
        Block taken = in.get(0) != 0 ? branch.thenBlock() : branch.elseBlock();
        yield taken == null ? List.of() : run(taken, List.of());
      }
      case IndexSwitchOp branch -> run(branch.regionFor(in.get(0)).entry(), List.of());
      case ForOp loop -> {
        List<Long> carried = in.subList(3, in.size());
        for (long i = in.get(0); i < in.get(1); i += in.get(2)) {
          carried = run(loop.body(), Stream.concat(Stream.of(i), carried.stream()).toList());
        }
        yield carried;
      }
      case WhileOp loop -> {
        List<Long> decision = run(loop.before().entry(), in);
        while (decision.getFirst() != 0) {
          decision =
              run(
                  loop.before().entry(),
                  run(loop.after().entry(), decision.subList(1, decision.size())));
        }
        yield decision.subList(1, decision.size());
      }
      case ParallelOp loop -> {
        visit(loop, List.of());
        yield List.of();
      }
      default -> List.of(requireNonNull(op.resultAt(0).constantLong(), op.opName()));
    };
  }

  private void visit(ParallelOp loop, List<Long> outer) {
    int at = outer.size();
    if (at == loop.step().size()) {
      run(loop.body(), outer);
      return;
    }
    for (long i = values.get(loop.lowerBound().get(at));
        i < values.get(loop.upperBound().get(at));
        i += values.get(loop.step().get(at))) {
      visit(loop, Stream.concat(outer.stream(), Stream.of(i)).toList());
    }
  }

  private List<Long> get(List<Value> list) {
    return list.stream().map(values::get).toList();
  }

  private void set(List<Value> targets, List<Long> numbers) {
    for (int i = 0; i < targets.size(); i++) {
      values.put(targets.get(i), numbers.get(i));
    }
  }
}
