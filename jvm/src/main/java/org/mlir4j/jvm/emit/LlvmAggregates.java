package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.jvm.analysis.Pairs;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.ShuffleVectorOp;

/** The llvm ops that take structs, arrays and vectors apart and put them together. */
final class LlvmAggregates {
  private static final String REDUCTIONS =
      "add=addi mul=muli and=andi or=ori xor=xori smax=maxsi smin=minsi umax=maxui umin=minui fadd=addf fmul=mulf fmax=maxnumf fmin=minnumf fmaximum=maximumf fminimum=minimumf";

  private LlvmAggregates() {}

  static void addTo(OpTable table) {
    table.silent(
        "llvm.mlir.constant llvm.mlir.zero llvm.mlir.undef llvm.mlir.poison llvm.mlir.addressof llvm.blockaddress");
    table.on(
        "llvm.freeze llvm.intr.expect llvm.intr.expect.with.probability llvm.intr.ssa.copy llvm.intr.threadlocal.address llvm.intr.launder.invariant.group llvm.intr.strip.invariant.group llvm.intr.annotation llvm.intr.ptr.annotation",
        (emitter, op) -> emitter.define(op.resultAt(0), emitter.parts(op.operandAt(0))));
    table.on(
        "llvm.intr.is.constant", (emitter, op) -> emitter.define(op.resultAt(0), Literal.ZERO));
    table.on(
        ExtractValueOp.class,
        (emitter, op) ->
            emitter.define(
                op.result(),
                member(emitter.parts(op.container()), op.container().type(), op.position())));
    table.on(
        InsertValueOp.class,
        (emitter, op) -> {
          List<Expr> parts = new ArrayList<>(emitter.parts(op.container()));
          Collections.copy(
              member(parts, op.container().type(), op.position()), emitter.parts(op.value()));
          emitter.define(op.result(), parts);
        });
    table.on("llvm.extractelement", LlvmAggregates::extractLane);
    table.on("llvm.insertelement", LlvmAggregates::insertLane);
    table.on(
        ShuffleVectorOp.class,
        (emitter, op) -> {
          List<Expr> both =
              Stream.concat(emitter.lanes(op.first()).stream(), emitter.lanes(op.second()).stream())
                  .toList();
          emitter.defineLanes(
              op.result(),
              Arrays.stream(op.mask())
                  .mapToObj(i -> both.get(i >= 0 && i < both.size() ? i : 0))
                  .toList());
        });
    table.on(
        "llvm.bitcast",
        (emitter, op) ->
            emitter.defineLanes(
                op.resultAt(0),
                Vectors.recut(
                    emitter.code(),
                    emitter.lanes(op.operandAt(0)),
                    op.operandAt(0).type().elementOrSelf(),
                    op.resultAt(0).type().elementOrSelf())));
    Pairs.of(REDUCTIONS)
        .forEach((kind, combiner) -> {
          Lane.Rule rule = table.rules("arith." + combiner).getFirst();
          table.on("llvm.intr.vector.reduce." + kind, (emitter, op) -> reduce(emitter, op, rule));
        });
  }

  private static void reduce(Emitter emitter, Operation op, Lane.Rule rule) {
    emitter.define(
        op.resultAt(0),
        op.allOperands().stream()
            .flatMap(operand -> emitter.lanes(operand).stream())
            .reduce((a, b) -> emitter.code().keep(rule.apply(new Lane(op, List.of(a, b)))))
            .orElseThrow());
  }

  /** A view of the parts of the member at a position. */
  private static List<Expr> member(List<Expr> parts, Type aggregate, long[] position) {
    Type type = aggregate;
    int start = 0;
    for (long index : position) {
      List<Type> members = Carriers.members(type);
      start += members.stream().limit(index).mapToInt(before -> Carriers.of(before).size()).sum();
      type = members.get((int) index);
    }
    return parts.subList(start, start + Carriers.of(type).size());
  }

  private static Condition isLane(Emitter emitter, Value index, int lane) {
    Ints type = Ints.of(index.type());
    return Relation.EQUAL.of(
        type.resize(emitter.get(index), Ints.I64, false), Literal.of((long) lane));
  }

  private static void extractLane(Emitter emitter, Operation op) {
    List<Expr> lanes = emitter.lanes(op.operandAt(0));
    WideInt known = op.operandAt(1).constantInteger();
    Expr chosen = lanes.get(known == null ? 0 : known.unsignedValueAtMost(lanes.size() - 1));
    for (int i = 1; known == null && i < lanes.size(); i++) {
      chosen =
          emitter.code().keep(isLane(emitter, op.operandAt(1), i).choose(lanes.get(i), chosen));
    }
    emitter.define(op.resultAt(0), chosen);
  }

  private static void insertLane(Emitter emitter, Operation op) {
    List<Expr> lanes = new ArrayList<>(emitter.lanes(op.operandAt(0)));
    Expr value = emitter.get(op.operandAt(1));
    WideInt known = op.operandAt(2).constantInteger();
    for (int i = 0; i < lanes.size(); i++) {
      lanes.set(
          i,
          known == null
              ? isLane(emitter, op.operandAt(2), i).choose(value, lanes.get(i))
              : known.unsignedValueAtMost(lanes.size()) == i ? value : lanes.get(i));
    }
    emitter.defineLanes(op.resultAt(0), lanes);
  }
}
