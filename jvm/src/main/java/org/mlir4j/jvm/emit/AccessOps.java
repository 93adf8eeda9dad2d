package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.Label;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.ReallocOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.analysis.Ranges;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.value.Arrangement;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.Bytes;
import org.mlir4j.runtime.Checks;
import org.mlir4j.runtime.Memory;
import org.mlir4j.runtime.Spares;

/** The memref ops that make, read and write storage. The garbage collector frees it. */
final class AccessOps {
  private AccessOps() {}

  static void addTo(OpTable table) {
    table.silent("memref.global memref.prefetch memref.atomic_yield");
    table.on(
        "memref.alloc memref.alloca",
        (emitter, op) ->
            emitter.define(op.resultAt(0), allocate(emitter, op.resultAt(0), op.allOperands())));
    table.on(ReallocOp.class, AccessOps::reallocate);
    table.on(GetGlobalOp.class, AccessOps::global);
    table.on(LoadOp.class, AccessOps::load);
    table.on(StoreOp.class, AccessOps::store);
    table.on(CopyOp.class, AccessOps::copy);
    table.on(GenericAtomicRMWOp.class, AccessOps::atomic);
    table.on(
        "memref.dealloc",
        (emitter, op) -> {
          if (emitter.backing(op.operandAt(0)) == Backing.NATIVE) {
            emitter
                .code()
                .run(emitter.natives().heap().invoke("free", segment(emitter, op.operandAt(0))));
          } else if (isRecycled(emitter, op, op.operandAt(0))) {
            emitter
                .code()
                .run(
                    Expr.object(emitter.compilation().spares())
                        .invoke("give", emitter.view(op.operandAt(0)).array()));
          }
        });
    table.on(
        "memref.extract_aligned_pointer_as_index",
        (emitter, op) ->
            emitter.define(
                op.resultAt(0),
                JavaCall.of(Memory.class, "addressOf", segment(emitter, op.operandAt(0)))
                    .plus(emitter.buffer(op.operandAt(0)).invoke("base").cast(long.class))));
  }

  /** The sizes of a type, with the dynamic ones taken in order from some values, and checked. */
  static List<Expr> sizes(Emitter emitter, MemRefType type, List<Value> dynamic) {
    List<Expr> sizes = new ArrayList<>();
    for (int d = 0; d < type.rank(); d++) {
      sizes.add(
          emitter
              .code()
              .keep(
                  type.isDynamic(d)
                      ? JavaCall.of(
                          Checks.class,
                          "size",
                          emitter.get(dynamic.get(type.dynamicCountBefore(d))))
                      : View.fit(Literal.of(type.size(d)))));
    }
    return sizes;
  }

  /**
   * Only the buffers that lowering itself allocates and frees are sure not to be used afterwards.
   */
  private static boolean isRecycled(Emitter emitter, Operation op, Value memref) {
    return op.attribute(OpTable.BY_HAND) == null
        && memref.type() instanceof MemRefType
        && emitter.cells(memref).arrayType().getComponentType().isPrimitive();
  }

  private static void copy(Emitter emitter, CopyOp op) {
    if (isRun(op.source()) && isRun(op.target())) {
      View source = emitter.view(op.source());
      View target = emitter.view(op.target());
      Expr size = source.sizes().getFirst();
      ViewOps.expect(emitter.code(), "a size of the target", target.sizes().getFirst(), size);
      emitter
          .code()
          .when(
              Condition.of(size),
              () ->
                  emitter
                      .code()
                      .run(
                          JavaCall.of(
                              Bytes.class,
                              "copy",
                              source.array(),
                              source.cell(List.of()),
                              target.array(),
                              target.cell(List.of()),
                              size.times(Literal.of(source.cells().span())))));
    } else {
      emitter.code().run(emitter.buffer(op.source()).invoke("copyTo", emitter.buffer(op.target())));
    }
  }

  private static boolean isRun(Value memref) {
    return memref.type() instanceof MemRefType type
        && type.rank() == 1
        && View.layoutOf(type).stride(0) == 1;
  }

  private static Expr segment(Emitter emitter, Value memref) {
    return emitter.buffer(memref).invoke("data").cast(MemorySegment.class);
  }

  private static Expr newCells(Emitter emitter, Value memref, Expr length) {
    Operation op = requireNonNull(memref.definingOp());
    if (emitter.backing(memref) != Backing.NATIVE) {
      Class<?> type = emitter.cells(memref).arrayType();
      return op instanceof AllocOp
              && isRecycled(emitter, op, memref)
              && !(length instanceof Literal known && known.value().intValue() < Spares.SHORTEST)
          ? Expr.object(emitter.compilation().spares())
              .invoke("take", Expr.object(type.getComponentType()), length)
              .cast(type)
          : Expr.newArray(type, length);
    }
    long alignment =
        op.attribute("alignment") instanceof IntegerAttr given
            ? Math.max(given.longValue(), Natives.ALIGNMENT)
            : Natives.ALIGNMENT;
    Expr bytes = emitter.code().keep(length);
    return op.opName().equals("memref.alloca")
        ? JavaCall.of(
            Memory.class,
            "slice",
            emitter.push(bytes.cast(long.class), alignment),
            bytes.cast(long.class))
        : emitter.natives().heap().invoke("allocate", bytes, Literal.of(alignment));
  }

  private static View allocate(Emitter emitter, Value result, List<Value> operands) {
    MemRefType type = (MemRefType) result.type();
    Cells cells = emitter.cells(result);
    List<Expr> sizes = sizes(emitter, type, operands);
    View view = View.rowMajor(cells, Literal.ZERO, Literal.ZERO, sizes);
    Expr length = View.product(cells.span(), sizes);
    if (!type.hasIdentityLayout()) {
      view =
          strided(
              emitter,
              view,
              View.layoutOf(type),
              operands.subList(type.dynamicCount(), operands.size()).iterator());
      length = View.product(cells.span(), List.of(view.extent()));
    }
    return new View(
        cells,
        emitter.code().keep(newCells(emitter, result, length)),
        Literal.ZERO,
        view.offset(),
        sizes,
        view.strides());
  }

  /** The symbols of a strided layout are its dynamic offset and strides, in that order. */
  private static View strided(
      Emitter emitter, View view, StridedLayoutAttr layout, Iterator<Value> symbols) {
    LongFunction<Expr> number =
        stated ->
            emitter
                .code()
                .keep(
                    View.fit(
                        stated == ShapedType.DYNAMIC
                            ? emitter.get(symbols.next())
                            : Literal.of(stated)));
    return view.with(
        number.apply(layout.offset()),
        view.sizes(),
        Arrays.stream(layout.strides()).mapToObj(number).toList());
  }

  private static void reallocate(Emitter emitter, ReallocOp op) {
    View source = emitter.view(op.source());
    View target = allocate(emitter, op.resultAt(0), op.allOperands().subList(1, op.operandCount()));
    Expr kept =
        JavaCall.of(Math.class, "min", source.sizes().getFirst(), target.sizes().getFirst())
            .times(Literal.of(source.cells().span()));
    emitter
        .code()
        .run(
            JavaCall.of(
                Bytes.class,
                "copy",
                source.array(),
                source.base(),
                target.array(),
                Literal.ZERO,
                kept));
    if (emitter.backing(op.source()) == Backing.NATIVE) {
      emitter.code().run(emitter.natives().heap().invoke("free", source.array()));
    }
    emitter.define(op.resultAt(0), target);
  }

  private static void global(Emitter emitter, GetGlobalOp op) {
    GlobalOp global = (GlobalOp) emitter.compilation().resolve(op, op.name());
    MemRefType type = (MemRefType) op.resultAt(0).type();
    Attribute initial = global.initialValue();
    if (initial == null) {
      throw op.error("the global is only declared, so it has no storage")
          .note(global.location(), "declared here");
    }
    if (!type.hasIdentityLayout()) {
      throw op.error("a global with a layout cannot run on the JVM");
    }
    Cells cells = emitter.cells(op.resultAt(0));
    Attribute elements =
        initial instanceof UnitAttr
            ? null
            : initial instanceof DenseResourceAttr held ? held.toDense() : initial;
    Object array =
        emitter
            .compilation()
            .host()
            .cells(
                global,
                cells.arrayType(),
                () ->
                    cells.arrayType() == MemorySegment.class
                        ? emitter
                            .natives()
                            .copyOf(
                                (byte[])
                                    Arrangement.of(
                                        type,
                                        new Cells(type.elementType(), Backing.BYTES),
                                        elements))
                        : Arrangement.of(type, cells, elements));
    emitter.define(
        op.resultAt(0),
        View.rowMajor(cells, Expr.object(array), Literal.ZERO, sizes(emitter, type, List.of())));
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
          Label retry = code.label();
          code.place(retry);
          Expr fetched = code.keep(view.cells().fetch(view.array(), cell));
          code.assign(results.getFirst(), view.cells().decode(fetched));
          view.cells()
              .replace(
                  view.array(), cell, fetched, emitter.region(op.regionAt(0), results).getFirst())
              .jump(code, false, retry);
        });
  }
}
