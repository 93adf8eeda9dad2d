package org.mlir4j.jvm.emit;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.analysis.LaneMap;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.runtime.Bytes;

/** The vector ops that only move lanes, for vectors that are not in registers. */
final class VectorMoves {
  private VectorMoves() {}

  static void addTo(OpTable table) {
    table.on(
        LaneMap.OPS,
        (emitter, op) -> {
          for (int i = 0; i < op.resultCount(); i++) {
            LaneMap map = LaneMap.of(op, i);
            emitter.define(
                op.resultAt(i),
                map != null
                    ? move(emitter, op, map, op.resultAt(i))
                    : op instanceof ExtractOp extract
                        ? extract(emitter, extract)
                        : insert(emitter, (InsertOp) op));
          }
        });
  }

  private static List<Expr> move(Emitter emitter, Operation op, LaneMap map, Value result) {
    Code code = emitter.code();
    int count = LaneMap.count(result);
    if (!(result.type() instanceof VectorType type) || Vectors.isSpread(type)) {
      return IntStream.range(0, count)
          .mapToObj(map::sourceOf)
          .map(source -> emitter.lane(op.operandAt(source.operand()), Literal.of(source.lane())))
          .toList();
    }
    if (op instanceof ShapeCastOp) {
      return emitter.parts(op.operandAt(0));
    }
    if (op.operandCount() == 1 && LaneMap.count(op.operandAt(0)) == 1) {
      return Vectors.build(code, type, _ -> emitter.lane(op.operandAt(0), Literal.ZERO));
    }
    Cells cells = Cells.ofLanes(type);
    Expr array = code.keep(Expr.newArray(cells.arrayType(), Literal.of(count)));
    runsByOperand(map, count)
        .forEach((number, runs) -> {
          Value operand = op.operandAt(number);
          int[] triples = runs.build().toArray();
          if (operand.type() instanceof VectorType vector) {
            code.call(
                Bytes.class,
                "copyRuns",
                Vectors.asArray(code, vector, emitter.parts(operand)),
                array,
                Expr.object(triples));
          } else {
            cells.write(code, array, Literal.of(triples[1]), emitter.get(operand));
          }
        });
    return List.of(array);
  }

  /** As {@link Bytes#copyRuns} takes them. */
  private static Map<Integer, IntStream.Builder> runsByOperand(LaneMap map, int count) {
    Map<Integer, IntStream.Builder> runs = new TreeMap<>();
    int start = 0;
    while (start < count) {
      LaneMap.Source first = map.sourceOf(start);
      int length = 1;
      while (start + length < count
          && map.sourceOf(start + length)
              .equals(new LaneMap.Source(first.operand(), first.lane() + length))) {
        length++;
      }
      runs.computeIfAbsent(first.operand(), _ -> IntStream.builder())
          .add(first.lane())
          .add(start)
          .add(length);
      start += length;
    }
    return runs;
  }

  /** The first lane at a position. Out of bounds the result is poison, so any lane will do. */
  private static Expr firstLane(
      Emitter emitter, VectorType type, long[] position, List<Value> dynamic) {
    Iterator<Value> values = dynamic.iterator();
    Expr lane = Literal.ZERO;
    for (int d = 0; d < type.rank(); d++) {
      Expr size = Literal.of((int) type.size(d));
      lane = lane.times(size);
      if (d < position.length) {
        Expr index =
            position[d] == ShapedType.DYNAMIC
                ? emitter.get(values.next())
                : Literal.of(position[d]);
        lane = lane.plus(JavaCall.of(Math.class, "floorMod", index, size));
      }
    }
    return emitter.code().keep(lane);
  }

  private static List<Expr> extract(Emitter emitter, ExtractOp op) {
    VectorType type = (VectorType) op.source().type();
    Expr array = Vectors.asArray(emitter.code(), type, emitter.parts(op.source()));
    Expr first = firstLane(emitter, type, op.staticPosition(), op.dynamicPosition());
    UnaryOperator<Expr> lane = number -> Cells.ofLanes(type).read(array, first.plus(number));
    return op.result().type() instanceof VectorType part
        ? Vectors.build(emitter.code(), part, lane)
        : List.of(lane.apply(Literal.ZERO));
  }

  private static List<Expr> insert(Emitter emitter, InsertOp op) {
    Code code = emitter.code();
    VectorType type = (VectorType) op.dest().type();
    Cells cells = Cells.ofLanes(type);
    Expr array = code.keep(Expr.newArray(cells.arrayType(), Literal.of(LaneMap.count(op.dest()))));
    Vectors.forEach(
        code, type, number -> cells.write(code, array, number, emitter.lane(op.dest(), number)));
    Expr first = firstLane(emitter, type, op.staticPosition(), op.dynamicPosition());
    Consumer<Expr> write =
        number ->
            cells.write(code, array, first.plus(number), emitter.lane(op.valueToStore(), number));
    if (op.valueToStore().type() instanceof VectorType part) {
      Vectors.forEach(code, part, write);
    } else {
      write.accept(Literal.ZERO);
    }
    return Vectors.isSpread(type)
        ? Vectors.build(code, type, number -> cells.read(array, number))
        : List.of(array);
  }
}
