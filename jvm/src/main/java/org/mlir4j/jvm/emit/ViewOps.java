package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.memref.CollapseShapeOp;
import org.mlir4j.dialects.memref.ExpandShapeOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.memref.TransposeOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.Checks;

/** The memref ops that only read or change a layout. */
final class ViewOps {
  private ViewOps() {}

  static void addTo(OpTable table) {
    table.on(
        "memref.memory_space_cast memref.assume_alignment memref.distinct_objects",
        (emitter, op) -> emitter.defineAll(op.allResults(), emitter.parts(op.allOperands())));
    table.on("memref.cast", ViewOps::cast);
    table.on("memref.dim", ViewOps::dim);
    table.on(
        "memref.rank",
        (emitter, op) ->
            emitter.define(
                op.resultAt(0), emitter.buffer(op.operandAt(0)).invoke("rank").cast(long.class)));
    table.on("memref.extract_strided_metadata", ViewOps::metadata);
    table.on("memref.reshape", ViewOps::reshape);
    table.on(ViewOp.class, ViewOps::viewOfBytes);
    table.on(SubViewOp.class, ViewOps::subview);
    table.on(ReinterpretCastOp.class, ViewOps::reinterpret);
    table.on(TransposeOp.class, ViewOps::transpose);
    table.on(ExpandShapeOp.class, ViewOps::expand);
    table.on(CollapseShapeOp.class, ViewOps::collapse);
  }

  /** A long. */
  private static Expr number(Emitter emitter, FoldResult number) {
    return number instanceof Value value
        ? emitter.get(value)
        : Literal.of(requireNonNull(number.constantLong()));
  }

  private static Expr size(Emitter emitter, FoldResult size) {
    Expr value = number(emitter, size);
    return emitter
        .code()
        .keep(
            value instanceof Literal literal && literal.value().longValue() >= 0
                ? View.fit(value)
                : JavaCall.of(Checks.class, "size", value));
  }

  static void expect(Code code, String what, Expr actual, Expr expected) {
    if (!actual.equals(expected)) {
      code.call(
          Checks.class,
          "same",
          Expr.object(what),
          actual.cast(long.class),
          expected.cast(long.class));
    }
  }

  private static void cast(Emitter emitter, Operation op) {
    Value source = op.operandAt(0);
    if (op.resultAt(0).type() instanceof MemRefType) {
      defineChecked(
          emitter,
          op.resultAt(0),
          source.type() instanceof MemRefType
              ? emitter.view(source)
              : unbox(emitter, emitter.get(source), op.resultAt(0)));
    } else {
      emitter.define(op.resultAt(0), emitter.buffer(source));
    }
  }

  private static View unbox(Emitter emitter, Expr buffer, Value result) {
    int rank = ((MemRefType) result.type()).rank();
    expect(emitter.code(), "the rank", buffer.invoke("rank"), Literal.of(rank));
    return View.unbox(emitter.cells(result), buffer, rank);
  }

  /**
   * Defines a memref, and fails unless the layout is what its type says. A stride that is never
   * taken may differ.
   */
  private static void defineChecked(Emitter emitter, Value result, View actual) {
    Code code = emitter.code();
    emitter.define(result, actual);
    View stated = emitter.view(result);
    expect(code, "the offset", actual.offset(), stated.offset());
    for (int d = 0; d < actual.rank(); d++) {
      expect(code, "the size of dimension " + d, actual.sizes().get(d), stated.sizes().get(d));
    }
    for (int d = 0; d < actual.rank(); d++) {
      int dimension = d;
      if (!actual.strides().get(d).equals(stated.strides().get(d))) {
        code.when(
            Relation.GREATER.of(actual.sizes().get(d), Literal.ONE),
            () ->
                expect(
                    code,
                    "the stride of dimension " + dimension,
                    actual.strides().get(dimension),
                    stated.strides().get(dimension)));
      }
    }
  }

  private static void dim(Emitter emitter, Operation op) {
    Long dimension = op.operandAt(1).constantLong();
    boolean direct =
        op.operandAt(0).type() instanceof MemRefType type
            && dimension != null
            && dimension >= 0
            && dimension < type.rank();
    Expr size =
        direct
            ? emitter.view(op.operandAt(0)).sizes().get(requireNonNull(dimension).intValue())
            : emitter.buffer(op.operandAt(0)).invoke("size", emitter.get(op.operandAt(1)));
    emitter.define(op.resultAt(0), size.cast(long.class));
  }

  private static void metadata(Emitter emitter, Operation op) {
    View view = emitter.view(op.operandAt(0));
    emitter.define(op.resultAt(0), view.with(Literal.ZERO, List.of(), List.of()));
    List<Expr> numbers =
        Stream.of(List.of(view.offset()), view.sizes(), view.strides())
            .flatMap(List::stream)
            .map(number -> number.cast(long.class))
            .toList();
    emitter.defineAll(op.allResults().subList(1, op.resultCount()), numbers);
  }

  private static void reshape(Emitter emitter, Operation op) {
    Value result = op.resultAt(0);
    Expr bytesPerSize = Literal.of(emitter.cells(op.operandAt(1)).number().bytes());
    Expr buffer =
        emitter
            .code()
            .keep(
                emitter
                    .buffer(op.operandAt(0))
                    .invoke("reshape", emitter.buffer(op.operandAt(1)), bytesPerSize));
    if (result.type() instanceof MemRefType) {
      defineChecked(emitter, result, unbox(emitter, buffer, result));
    } else {
      emitter.define(result, buffer);
    }
  }

  private static void viewOfBytes(Emitter emitter, ViewOp op) {
    View source = emitter.view(op.source());
    Value result = op.resultAt(0);
    Cells cells = emitter.cells(result);
    List<Expr> sizes = AllocationOps.sizes(emitter, (MemRefType) result.type(), op.sizes());
    Expr shift =
        JavaCall.of(
            Checks.class,
            "bytes",
            emitter.get(op.byteShift()),
            View.product(cells.span(), sizes),
            source.sizes().getFirst());
    emitter.define(result, View.rowMajor(cells, source.array(), source.base().plus(shift), sizes));
  }

  private static void subview(Emitter emitter, SubViewOp op) {
    View source = emitter.view(op.source());
    BitSet dropped = op.droppedDimensions();
    List<FoldResult> starts = op.slice().offsets();
    List<FoldResult> counts = op.slice().sizes();
    List<FoldResult> steps = op.slice().strides();
    Expr offset = source.offset().cast(long.class);
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    for (int d = 0; d < source.rank(); d++) {
      Expr start = number(emitter, starts.get(d));
      Expr step = number(emitter, steps.get(d));
      Expr stride = source.strides().get(d).cast(long.class);
      Expr size =
          emitter
              .code()
              .keep(
                  JavaCall.of(
                      Checks.class,
                      "slice",
                      start,
                      number(emitter, counts.get(d)),
                      step,
                      source.sizes().get(d),
                      Literal.of(d)));
      offset = offset.plus(start.times(stride));
      if (!dropped.get(d)) {
        sizes.add(size);
        strides.add(View.fit(step.times(stride)));
      }
    }
    emitter.define(op.resultAt(0), source.with(View.fit(offset), sizes, strides));
  }

  private static void reinterpret(Emitter emitter, ReinterpretCastOp op) {
    Code code = emitter.code();
    View source =
        op.source().type() instanceof MemRefType
            ? emitter.view(op.source())
            : View.unbox(emitter.cells(op.source()), emitter.get(op.source()), 0);
    View view =
        source.with(
            code.keep(View.fit(number(emitter, op.slice().offsets().getFirst()))),
            op.slice().sizes().stream().map(size -> size(emitter, size)).toList(),
            op.slice().strides().stream()
                .map(stride -> code.keep(View.fit(number(emitter, stride))))
                .toList());
    code.run(View.product(view.cells().span(), List.of(view.extent()))); // so that no address wraps
    defineChecked(emitter, op.resultAt(0), view);
  }

  private static void transpose(Emitter emitter, TransposeOp op) {
    View source = emitter.view(op.operandAt(0));
    List<Integer> order =
        op.permutation().results().stream().map(dim -> ((AffineExpr.Dim) dim).position()).toList();
    emitter.define(
        op.resultAt(0),
        source.with(
            source.offset(),
            order.stream().map(source.sizes()::get).toList(),
            order.stream().map(source.strides()::get).toList()));
  }

  private static void expand(Emitter emitter, ExpandShapeOp op) {
    View source = emitter.view(op.src());
    List<Expr> sizes = op.expandedSizes().stream().map(size -> size(emitter, size)).toList();
    List<Expr> strides = new ArrayList<>(Collections.nCopies(sizes.size(), Literal.ONE));
    int dimension = 0;
    for (List<Integer> group : op.reassociation().groups()) {
      List<Expr> factors = group.stream().map(sizes::get).toList();
      expect(
          emitter.code(),
          "the product of the sizes that dimension " + dimension + " expands to",
          View.product(1, factors),
          source.sizes().get(dimension));
      Expr stride = source.strides().get(dimension++);
      for (int d : group.reversed()) {
        strides.set(d, stride);
        stride = stride.times(sizes.get(d));
      }
    }
    emitter.define(op.resultAt(0), source.with(source.offset(), sizes, strides));
  }

  /** A group steps by the stride of its innermost dimension that has more than one element. */
  private static void collapse(Emitter emitter, CollapseShapeOp op) {
    View source = emitter.view(op.src());
    List<Expr> sizes = new ArrayList<>();
    List<Expr> strides = new ArrayList<>();
    for (List<Integer> group : op.reassociation().groups()) {
      sizes.add(View.product(1, group.stream().map(source.sizes()::get).toList()));
      Expr stride = source.strides().get(group.getFirst());
      for (int d : group.subList(1, group.size())) {
        stride =
            Relation.EQUAL
                .of(source.sizes().get(d), Literal.ONE)
                .choose(stride, source.strides().get(d));
      }
      strides.add(stride);
    }
    emitter.define(op.resultAt(0), source.with(source.offset(), sizes, strides));
  }
}
