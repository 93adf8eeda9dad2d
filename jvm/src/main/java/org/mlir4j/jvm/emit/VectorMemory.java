package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.TypeCastOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.jvm.value.View;

/** The vector ops that read and write memrefs, for vectors that are not in registers. */
final class VectorMemory {
  private VectorMemory() {}

  static void addTo(OpTable table) {
    table.on(
        "vector.load vector.store vector.maskedload vector.maskedstore vector.expandload vector.compressstore",
        VectorMemory::access);
    table.onlyIf(
        "vector.transfer_read vector.transfer_write",
        op -> VectorAccess.of(op) != null,
        VectorMemory::access);
    table.on(
        GatherOp.class,
        (emitter, op) ->
            load(
                emitter,
                op.base(),
                op.result(),
                op.mask(),
                op.passThru(),
                scattered(emitter, op.base(), op.offsets(), op.indices())));
    table.on(
        ScatterOp.class,
        (emitter, op) ->
            store(
                emitter,
                op.base(),
                op.valueToStore(),
                op.mask(),
                scattered(emitter, op.base(), op.offsets(), op.indices())));
    table.on(
        TypeCastOp.class,
        (emitter, op) -> {
          View source = emitter.view(op.memref());
          List<Expr> sizes =
              AllocationOps.sizes(emitter, (MemRefType) op.result().type(), List.of());
          emitter.define(
              op.result(),
              View.rowMajor(emitter.cells(op.result()), source.array(), source.base(), sizes));
        });
  }

  private static void access(Emitter emitter, Operation op) {
    Code code = emitter.code();
    VectorAccess access = requireNonNull(VectorAccess.of(op));
    View view = emitter.view(access.base());
    if (((MemRefType) access.base().type()).elementType() instanceof VectorType) {
      Expr cell = AccessOps.cell(emitter, view, access.indices());
      if (access.isLoad()) {
        emitter.define(access.vector(), view.cells().load(code, view.array(), cell));
      } else {
        view.cells().store(code, view.array(), cell, emitter.parts(access.vector()));
      }
      return;
    }
    Expr first = access.firstCell(emitter);
    UnaryOperator<Expr> cell =
        access.isCompressed()
            ? successive(code, view, first)
            : number -> first.plus(access.distance(view, number));
    if (access.isLoad()) {
      load(emitter, access.base(), access.vector(), access.mask(), access.passThru(), cell);
    } else {
      store(emitter, access.base(), access.vector(), access.mask(), cell);
    }
  }

  /** The next element each time, whatever the lane. */
  private static UnaryOperator<Expr> successive(Code code, View view, Expr first) {
    Supplier<Expr> count = code.counter();
    return _ -> first.plus(count.get().times(Literal.of(view.cells().span())));
  }

  private static UnaryOperator<Expr> scattered(
      Emitter emitter, Value base, List<Value> offsets, Value indices) {
    View view = emitter.view(base);
    Expr first =
        emitter
            .code()
            .keep(
                view.cell(offsets.stream().map(offset -> View.fit(emitter.get(offset))).toList()));
    Ints type = Ints.of(indices.type().elementOrSelf());
    Expr step =
        (view.rank() == 0 ? Literal.ONE : view.strides().getLast())
            .times(Literal.of(view.cells().span()));
    return number ->
        View.fit(
            first
                .cast(long.class)
                .plus(
                    View.fit(type.resize(emitter.lane(indices, number), Ints.I64, true))
                        .cast(long.class)
                        .times(step.cast(long.class))));
  }

  private static void load(
      Emitter emitter,
      Value base,
      Value vector,
      @Nullable Value mask,
      @Nullable Value passThru,
      UnaryOperator<Expr> cell) {
    Code code = emitter.code();
    View view = emitter.view(base);
    emitter.define(
        vector,
        Vectors.build(
            code,
            (VectorType) vector.type(),
            number -> {
              if (mask == null) {
                return view.cells().read(view.array(), cell.apply(number));
              }
              Local lane = code.variable(emitter.lane(requireNonNull(passThru), number));
              code.when(
                  Condition.of(emitter.lane(mask, number)),
                  () -> code.assign(lane, view.cells().read(view.array(), cell.apply(number))));
              return lane;
            }));
  }

  private static void store(
      Emitter emitter, Value base, Value vector, @Nullable Value mask, UnaryOperator<Expr> cell) {
    Code code = emitter.code();
    View view = emitter.view(base);
    Vectors.forEach(
        code,
        (VectorType) vector.type(),
        number -> {
          Runnable write =
              () ->
                  view.cells()
                      .write(code, view.array(), cell.apply(number), emitter.lane(vector, number));
          if (mask == null) {
            write.run();
          } else {
            code.when(Condition.of(emitter.lane(mask, number)), write);
          }
        });
  }
}
