package org.mlir4j.dialects.vector.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.BitCastOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.FMAOp;
import org.mlir4j.dialects.vector.FromElementsOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.ToElementsOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Cuts ops on vectors of several dimensions into the same ops on their rows. */
final class RowCuts {
  private RowCuts() {}

  /** op(v…) → [op(v[i]…)], for an op whose operands and results are all vectors */
  static boolean rowByRow(Operation op, Rewriter rewriter) {
    int depth = Parts.fixedDepth(Vector.typeOf(op.resultAt(0)));
    if (depth == 0) {
      return false;
    }
    List<Value> results =
        new ArrayList<>(
            Collections.nCopies(
                op.resultCount(),
                op instanceof BitCastOp
                    ? Ub.poison(rewriter, op.resultAt(0).type())
                    : Arith.constantZero(rewriter, op.resultAt(0).type())));
    for (long[] at : Parts.positions(Vector.typeOf(op.resultAt(0)), depth)) {
      List<Value> rows =
          op.allOperands().stream().map(operand -> Vector.extract(rewriter, operand, at)).toList();
      OpState state = rewriter.state(op.opName());
      rows.forEach(state::addOperand);
      op.resultTypes().forEach(type -> state.addResult(Parts.tail((VectorType) type, depth)));
      Operation row = rewriter.create(state);
      for (int i = 0; i < results.size(); i++) {
        results.set(i, Vector.insert(rewriter, row.resultAt(i), results.get(i), at));
      }
    }
    return rewriter.replace(op, results);
  }

  /** Replaces an op by what a function gives for each index of its result's first dimension. */
  private static boolean byFirstDimension(
      Operation op, Rewriter rewriter, Function<Type, Value> blank, Function<long[], Value> part) {
    VectorType type = Vector.typeOf(op.resultAt(0));
    return Parts.fixedDepth(type) > 0
        && rewriter.replace(op, Parts.fill(rewriter, blank.apply(type), 1, part));
  }

  /** fma(a, b, c) → [fma(a[i], b[i], c[i])] */
  static boolean fma(FMAOp op, Rewriter rewriter) {
    return byFirstDimension(
        op,
        rewriter,
        type -> Arith.constantZero(rewriter, type),
        at ->
            Vector.fma(
                rewriter,
                Vector.extract(rewriter, op.lhs(), at),
                Vector.extract(rewriter, op.rhs(), at),
                Vector.extract(rewriter, op.acc(), at)));
  }

  /** gather(i, m, p) → [gather(i[n], m[n], p[n])] */
  static boolean gather(GatherOp op, Rewriter rewriter) {
    return !op.isMasked()
        && byFirstDimension(
            op,
            rewriter,
            type -> Ub.poison(rewriter, type),
            at ->
                Vector.gather(
                    rewriter,
                    op.base(),
                    op.offsets(),
                    Vector.extract(rewriter, op.indices(), at),
                    Vector.extract(rewriter, op.mask(), at),
                    Vector.extract(rewriter, op.passThru(), at),
                    op.alignment()));
  }

  /** from_elements(e…) → [from_elements(those of row i)] */
  static boolean fromElements(FromElementsOp op, Rewriter rewriter) {
    return byFirstDimension(
        op,
        rewriter,
        type -> Ub.poison(rewriter, type),
        at -> {
          VectorType row = Parts.tail(Vector.typeOf(op.dest()), 1);
          int start = (int) (at[0] * row.elementCount());
          return Vector.fromElements(
              rewriter, row, op.elements().subList(start, start + (int) row.elementCount()));
        });
  }

  /** to_elements(v) → to_elements(v[0]), to_elements(v[1]), … */
  static boolean toElements(ToElementsOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.source());
    if (Parts.fixedDepth(type) == 0) {
      return false;
    }
    List<Value> rows =
        Parts.positions(type, 1).stream()
            .map(at -> Vector.extract(rewriter, op.source(), at))
            .toList();
    return rewriter.replace(
        op,
        rows.stream()
            .flatMap(row -> Vector.toElements(rewriter, row).elements().stream())
            .toList());
  }

  /** v[i, …] → select(i == 1, v[1, …], v[0, …]), if i is not constant and not a lane */
  static boolean dynamicExtract(ExtractOp op, Rewriter rewriter) {
    int along = dynamicRow(op.source(), op.staticPosition());
    if (along < 0) {
      return false;
    }
    Value result = null;
    for (long[] index : Parts.positions(Vector.typeOf(op.source()).size(along))) {
      List<FoldResult> position = new ArrayList<>(op.position());
      Value given = (Value) position.set(along, MixedValues.index(op.context(), index[0]));
      Value part = Vector.extract(rewriter, op.source(), position);
      result =
          result == null
              ? part
              : Arith.select(rewriter, is(rewriter, given, index[0]), part, result);
    }
    return rewriter.replaceIfPresent(op, result);
  }

  /** insert(x, v[i, …]) → each candidate replaced by select(i == n, x, v[n, …]) */
  static boolean dynamicInsert(InsertOp op, Rewriter rewriter) {
    int along = dynamicRow(op.dest(), op.staticPosition());
    if (along < 0) {
      return false;
    }
    Value result = op.dest();
    for (long[] index : Parts.positions(Vector.typeOf(op.dest()).size(along))) {
      List<FoldResult> position = new ArrayList<>(op.position());
      Value given = (Value) position.set(along, MixedValues.index(op.context(), index[0]));
      Value part =
          Arith.select(
              rewriter,
              is(rewriter, given, index[0]),
              op.valueToStore(),
              Vector.extract(rewriter, op.dest(), position));
      result = Vector.insert(rewriter, part, result, position);
    }
    return rewriter.replace(op, result);
  }

  /** v[p] : vector<1xT> → broadcast(v[p] : T), and the reverse */
  static boolean regularize(ExtractOp op, Rewriter rewriter) {
    if (op.isRegular()) {
      return false;
    }
    Value part = Vector.extract(rewriter, op.source(), op.position());
    return rewriter.replace(
        op,
        op.result().type() instanceof VectorType
            ? Vector.broadcast(rewriter, op.result().type(), part)
            : Vector.extract(rewriter, part, 0));
  }

  private static Value is(Builder builder, Value index, long number) {
    return Arith.cmpi(builder, CmpIPredicate.EQ, index, Arith.constantIndex(builder, number));
  }

  /** The first fixed dimension but the last whose index is not constant; -1 if there is none. */
  static int dynamicRow(Value vector, long[] position) {
    for (int i = 0; i < Math.min(position.length, Parts.fixedDepth(Vector.typeOf(vector))); i++) {
      if (position[i] == ShapedType.DYNAMIC) {
        return i;
      }
    }
    return -1;
  }
}
