package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.LongFunction;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.GlobalOp;
import org.mlir4j.dialects.memref.ReallocOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.jvm.analysis.ByHand;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Arrangement;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.Bytes;
import org.mlir4j.runtime.Checks;
import org.mlir4j.runtime.Memory;
import org.mlir4j.runtime.Spares;

/** The memref ops that make and free storage. */
final class AllocationOps {
  private AllocationOps() {}

  static void addTo(OpTable table) {
    table.silent("memref.global");
    table.on(
        "memref.alloc memref.alloca",
        (emitter, op) ->
            emitter.define(op.resultAt(0), allocate(emitter, op.resultAt(0), op.allOperands())));
    table.on(ReallocOp.class, AllocationOps::reallocate);
    table.on(GetGlobalOp.class, AllocationOps::global);
    table.on("memref.dealloc", AllocationOps::free);
    table.on("memref.extract_aligned_pointer_as_index", AllocationOps::address);
  }

  /** An array that is not used again is left to the garbage collector. */
  private static void free(Emitter emitter, Operation op) {
    Value memref = op.operandAt(0);
    if (emitter.backing(memref) == Backing.NATIVE) {
      emitter.code().run(emitter.natives().heap().invoke("free", segment(emitter, memref)));
    } else if (isRecycled(emitter, op, memref)) {
      Expr spares = Expr.object(emitter.compilation().spares());
      emitter.code().run(spares.invoke("give", emitter.view(memref).array()));
    }
  }

  private static void address(Emitter emitter, Operation op) {
    Value memref = op.operandAt(0);
    Expr start = JavaCall.of(Memory.class, "addressOf", segment(emitter, memref));
    emitter.define(
        op.resultAt(0), start.plus(emitter.buffer(memref).invoke("base").cast(long.class)));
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
    return !ByHand.has(op)
        && memref.type() instanceof MemRefType
        && emitter.cells(memref).arrayType().getComponentType().isPrimitive();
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
        .call(
            Bytes.class, "copy", source.array(), source.base(), target.array(), Literal.ZERO, kept);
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
}
