package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.analysis.Ranges;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.Bytes;
import org.mlir4j.runtime.Checks;

/** The memref ops that read and write elements. */
final class AccessOps {
  private AccessOps() {}

  static void addTo(OpTable table) {
    table.silent("memref.prefetch memref.atomic_yield");
    table.on(LoadOp.class, AccessOps::load);
    table.on(StoreOp.class, AccessOps::store);
    table.on(CopyOp.class, AccessOps::copy);
    table.on(GenericAtomicRMWOp.class, AccessOps::atomic);
  }

  private static void copy(Emitter emitter, CopyOp op) {
    Code code = emitter.code();
    if (!isRun(op.source()) || !isRun(op.target())) {
      code.run(emitter.buffer(op.source()).invoke("copyTo", emitter.buffer(op.target())));
      return;
    }
    View source = emitter.view(op.source());
    View target = emitter.view(op.target());
    Expr size = source.sizes().getFirst();
    ViewOps.expect(code, "a size of the target", target.sizes().getFirst(), size);
    Expr cells = size.times(Literal.of(source.cells().span()));
    code.when(
        Condition.of(size),
        () ->
            code.call(
                Bytes.class,
                "copy",
                source.array(),
                source.cell(List.of()),
                target.array(),
                target.cell(List.of()),
                cells));
  }

  private static boolean isRun(Value memref) {
    return memref.type() instanceof MemRefType type
        && type.rank() == 1
        && View.layoutOf(type).stride(0) == 1;
  }

  /** The cell of an element, with each index checked against its dimension. */
  static Expr cell(Emitter emitter, View view, List<Value> indices) {
    List<Expr> checked = new ArrayList<>();
    for (int d = 0; d < indices.size(); d++) {
      checked.add(index(emitter, view, indices.get(d), d, 1));
    }
    return view.cell(checked);
  }

  /** An index as an int, which fails unless so many elements from it on lie inside a dimension. */
  static Expr index(Emitter emitter, View view, Value value, int dimension, int count) {
    Ranges ranges = emitter.compilation().ranges();
    Expr size = view.sizes().get(dimension);
    Expr index = ranges.fitsInt(value) ? emitter.get(value).cast(int.class) : emitter.get(value);
    if (size instanceof Literal literal
        && ranges.isBelow(value, literal.value().longValue() - count + 1)) {
      return index;
    }
    if (emitter.checksNextInPlace()) {
      return checkedInPlace(emitter.code(), index, count, size, dimension);
    }
    return count == 1
        ? JavaCall.of(Checks.class, "index", index, size, Literal.of(dimension))
        : JavaCall.of(Checks.class, "run", index, Literal.of(count), size, Literal.of(dimension));
  }

  /** {@link Checks#run} written out. The JIT inlines {@code checkIndex} whatever its budget. */
  private static Expr checkedInPlace(Code code, Expr index, int count, Expr size, int dimension) {
    Local checked = code.local(int.class);
    Expr starts = size.minus(Literal.of(count - 1)).cast(index.type());
    code.translating(
        IndexOutOfBoundsException.class,
        () ->
            code.assign(
                checked, JavaCall.of(Objects.class, "checkIndex", index, starts).cast(int.class)),
        _ ->
            JavaCall.of(
                Checks.class, "outOfBounds", index.cast(long.class), size, Literal.of(dimension)));
    return checked;
  }

  private static void load(Emitter emitter, LoadOp op) {
    View view = emitter.view(op.memref());
    List<Expr> parts =
        view.cells().load(emitter.code(), view.array(), cell(emitter, view, op.indices()));
    Value result = op.resultAt(0);
    if (result.type() instanceof MemRefType inner) {
      emitter.define(
          result,
          View.unbox(emitter.cells(result), emitter.code().keep(parts.getFirst()), inner.rank()));
    } else {
      emitter.define(result, parts);
    }
  }

  private static void store(Emitter emitter, StoreOp op) {
    View view = emitter.view(op.memref());
    Value value = op.operandAt(0);
    view.cells()
        .store(
            emitter.code(),
            view.array(),
            cell(emitter, view, op.indices()),
            value.type() instanceof BaseMemRefType
                ? List.of(emitter.buffer(value))
                : emitter.parts(value));
  }

  private static void atomic(Emitter emitter, GenericAtomicRMWOp op) {
    Code code = emitter.code();
    View view = emitter.view(op.memref());
    emitter.defineResults(
        op,
        results -> {
          Expr cell = code.keep(cell(emitter, view, op.indices()));
          code.repeatUntil(() -> {
            Expr fetched = code.keep(view.cells().fetch(view.array(), cell));
            code.assign(results.getFirst(), view.cells().decode(fetched));
            Expr updated = emitter.region(op.regionAt(0), results).getFirst();
            return view.cells().replace(view.array(), cell, fetched, updated);
          });
        });
  }
}
