package org.mlir4j.dialects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.analysis.DataFlowSolver;
import org.mlir4j.rewrite.analysis.SparseForwardAnalysis;
import org.mlir4j.rewrite.pass.Pipeline;

/** An analysis of one's own, on the public solver. */
class DataFlowTest {
  /** Whether a value depends on an op called {@code secret.read}. */
  private static final class Taint extends SparseForwardAnalysis<Boolean> {
    Taint(DataFlowSolver solver) {
      super(solver);
    }

    @Override
    protected Boolean unknown(Value value) {
      return false;
    }

    @Override
    protected Boolean join(Boolean old, Boolean added) {
      return old || added;
    }

    @Override
    protected void transfer(Operation op) {
      boolean tainted =
          op.opName().equals("secret.read") || op.allOperands().stream().anyMatch(this::factOf);
      op.allResults().forEach(result -> update(result, tainted));
    }
  }

  @Test
  void factsTravelThroughLoopsAndCallsButNotDeadCode() {
    ModuleOp module =
        Context.create()
            .allowUnregistered(true)
            .parse(
                """
                func.func private @pass(%x: i8) -> i8 { return %x : i8 }
                func.func private @never(%x: i8) -> i8 { return %x : i8 }
                func.func @main(%x: i8, %n: index) -> (i8, i8) {
                  %secret = "secret.read"() : () -> i8
                  %late:2 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> (i8, i8) {
                    %sum = arith.addi %b, %b : i8
                    %passed = func.call @pass(%secret) : (i8) -> i8
                    scf.yield %sum, %passed : i8, i8
                  }
                  %false = arith.constant false
                  %clean = scf.if %false -> i8 { scf.yield %secret : i8 } else { scf.yield %x : i8 }
                  return %late#0, %clean : i8, i8
                }
                """);
    DataFlowSolver solver = new DataFlowSolver(module);
    Taint taint = solver.add(new Taint(solver));
    solver.run();
    assertThat(module.findAll(ReturnOp.class).getLast().operands().stream().map(taint::factOf))
        .containsExactly(true, false);
    assertThat(
            module.findAll(FuncOp.class).stream()
                .map(function -> solver.deadCode().isLive(function.body().entry())))
        .containsExactly(true, false, true);
  }

  @Test
  void thePassesWorkAtDepthOnAnOrdinaryThread() {
    int depth = 3_000;
    String loops =
        IntStream.range(0, depth)
            .mapToObj(i -> "scf.for %i" + i + " = %n to %n step %s {\n")
            .collect(Collectors.joining());
    ModuleOp module =
        Context.create()
            .parse(
                "func.func private @f(%n: index, %s: index) {\n"
                    + loops
                    + "%sum = arith.addi %n, %s : index\nvector.print %sum : index\n"
                    + "}\n".repeat(depth)
                    + "return\n}\nfunc.func @main(%n: index) {\n%two = arith.constant 2 : index\ncall @f(%n, %two) : (index, index) -> ()\nreturn\n}");
    Pipeline.parse("sccp,loop-invariant-code-motion,inline{default-pipeline=},symbol-dce")
        .run(module);
    Operation sum = module.findAll(AddIOp.class).getFirst();
    assertThat(((FuncOp) sum.parentOp()).name()).isEqualTo("main");
    assertThat(sum.operandAt(1).constantLong()).isEqualTo(2);
  }
}
