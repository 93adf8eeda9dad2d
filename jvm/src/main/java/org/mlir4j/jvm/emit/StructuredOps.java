package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Label;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.func.CallOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.runtime.Checks;

/** The loops and conditionals of scf. */
final class StructuredOps {
  private StructuredOps() {}

  static void addTo(OpTable table) {
    table.silent(
        "scf.yield scf.condition scf.reduce scf.reduce.return scf.forall scf.forall.in_parallel memref.alloca_scope.return");
    table.on(
        "memref.alloca_scope",
        (emitter, op) ->
            emitter.defineResults(
                op, results -> emitter.keepingStack(() -> arm(emitter, op.regionAt(0), results))));
    table.on(
        "scf.execute_region",
        (emitter, op) ->
            emitter.defineResults(op, results -> arm(emitter, op.regionAt(0), results)));
    table.on(
        IfOp.class,
        (emitter, op) ->
            emitter.defineResults(
                op,
                results ->
                    emitter
                        .code()
                        .branch(
                            Condition.of(emitter.get(op.condition())),
                            () -> arm(emitter, op.regionAt(0), results),
                            () -> arm(emitter, op.regionAt(1), results))));
    table.on(
        IndexSwitchOp.class,
        (emitter, op) -> emitter.defineResults(op, results -> indexSwitch(emitter, op, results)));
    table.on(
        WhileOp.class,
        (emitter, op) -> emitter.defineResults(op, results -> whileLoop(emitter, op, results)));
    table.on(
        ForOp.class,
        (emitter, op) -> emitter.defineResults(op, carried -> forLoop(emitter, op, carried)));
    table.on(ParallelOp.class, StructuredOps::parallel);
  }

  private static void arm(Emitter emitter, Region region, List<Local> results) {
    if (!region.isEmpty()) {
      emitter
          .code()
          .scoped(() -> emitter.code().assign(results, emitter.region(region, List.of())));
    }
  }

  private static void indexSwitch(Emitter emitter, IndexSwitchOp op, List<Local> results) {
    Label end = emitter.code().label();
    List<WideInt> cases =
        Arrays.stream(op.cases()).mapToObj(value -> WideInt.of(Long.SIZE, value)).toList();
    BranchOps.choose(
        emitter,
        op.operandAt(0),
        cases,
        region -> {
          arm(emitter, op.regionAt(region), results);
          emitter.code().jump(end);
        });
    emitter.code().place(end);
  }

  private static void whileLoop(Emitter emitter, WhileOp op, List<Local> results) {
    Code code = emitter.code();
    List<Local> carried = code.locals(emitter.compilation().partTypes(op.allOperands()));
    code.assign(carried, emitter.parts(op.allOperands()));
    Label head = code.label();
    code.place(head);
    List<Expr> decided = emitter.region(op.regionAt(0), carried);
    code.assign(results, decided.subList(1, decided.size()));
    code.when(
        Condition.of(decided.getFirst()),
        () -> {
          code.assign(carried, emitter.region(op.regionAt(1), results));
          code.jump(head);
        });
  }

  /**
   * The counter is an int where that is safe, and otherwise at least a long, so that a narrow one
   * cannot wrap.
   */
  private static void forLoop(Emitter emitter, ForOp op, List<Local> carried) {
    Code code = emitter.code();
    Ints type = Ints.of(op.step().type());
    boolean narrow = emitter.compilation().ranges().hasIntCounter(op);
    boolean signed = narrow || !op.unsignedCmp();
    Ints counted = narrow ? Ints.I32 : type.isWide() ? type : Ints.I64;
    Local counter = code.variable(type.resize(emitter.get(op.lowerBound()), counted, signed));
    Expr upper = code.keep(type.resize(emitter.get(op.upperBound()), counted, signed));
    Expr step = code.keep(type.resize(emitter.get(op.step()), counted, signed));
    Condition more = counted.compare(Relation.LESS, signed, counter, upper);
    if (!(step instanceof Literal literal && literal.value().longValue() > 0)) {
      Condition stuck = counted.compare(Relation.AT_MOST, signed, step, counted.zero());
      code.when(stuck.and(more), () -> code.raise(JavaCall.of(Checks.class, "stuckLoop")));
    }
    code.assign(carried, emitter.parts(op.initArgs()));
    code.repeatWhile(
        more,
        () -> {
          List<Expr> arguments = new ArrayList<>(List.of(counted.resize(counter, type, true)));
          arguments.addAll(carried);
          code.assign(carried, emitter.region(op.regionAt(0), arguments));
          code.assign(counter, counted.isWide() ? counter.invoke("add", step) : counter.plus(step));
        });
  }

  /**
   * {@code ParallelLoops} leaves only loops from 0 in steps of 1, around one call that takes the
   * index first.
   */
  private static void parallel(Emitter emitter, ParallelOp op) {
    CallOp call = (CallOp) requireNonNull(op.regionAt(0).entry().firstOp());
    Expr task =
        emitter
            .compilation()
            .entry((FuncOp) emitter.compilation().resolve(call, call.callee()))
            .asTask(emitter.parts(call.allOperands().subList(1, call.operandCount())));
    emitter
        .code()
        .run(
            Expr.object(emitter.compilation().workers())
                .invoke("run", emitter.get(op.upperBound().getFirst()).cast(int.class), task));
  }
}
