package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;

/** Room on the heap for the value that a variable has at the end of each chunk. */
final class Partials {
  private final Type type;
  private final Value table;
  private final List<Value> sizes = new ArrayList<>();

  /**
   * Allocates room for a variable like this one. Of an array with a descriptor, it keeps the
   * descriptor.
   */
  Partials(Builder b, Value like, Value chunks) {
    type = like.type();
    if (type instanceof MemRefType memref) {
      long[] shape = new long[memref.rank() + 1];
      Arrays.fill(shape, ShapedType.DYNAMIC);
      for (int d = 0; d < memref.rank(); d++) {
        sizes.add(MemRef.dim(b, like, Fir.index(b, d)));
      }
      table =
          MemRef.alloc(
              b, MemRefType.get(memref.elementType(), shape), with(chunks, sizes), List.of());
    } else {
      Type row =
          SequenceType.get(
              borrows() ? b.context().i64() : FirTypes.scalar(held()), ShapedType.DYNAMIC);
      table =
          Fir.allocmem(
              b, HeapType.get(row), row, List.of(), Arith.muli(b, chunks, Fir.index(b, cells())));
    }
  }

  static boolean canHold(Type type) {
    if (type instanceof MemRefType) {
      return true;
    }
    Type held = FirTypes.pointeeOrSelf(type);
    return held instanceof BoxType box
        ? box.rank() > 0 && !box.hasAddendum()
        : type instanceof ReferenceType
            && !(held instanceof BaseBoxType)
            && !FirTypes.hasDynamicSize(held);
  }

  /** Whether the partial value is only a descriptor, so that its storage must outlive the chunk. */
  boolean borrows() {
    return held() instanceof BaseBoxType;
  }

  private Type held() {
    return FirTypes.pointeeOrSelf(type);
  }

  /** A descriptor has three words, and three for each dimension. */
  private long cells() {
    return held() instanceof BaseBoxType box
        ? 3 + 3L * box.rank()
        : held() instanceof SequenceType array ? array.constantSize() : 1;
  }

  void save(Builder b, Value chunk, Value variable) {
    if (type instanceof MemRefType) {
      eachElement(
          b,
          List.of(),
          at -> MemRef.store(b, MemRef.load(b, variable, at), table, with(chunk, at)));
    } else if (type instanceof BaseBoxType) {
      Fir.store(b, variable, slot(b, chunk));
    } else {
      assign(b, variable, slot(b, chunk));
    }
  }

  /** Writes a chunk's value into a variable. */
  void restore(Builder b, Value chunk, Value variable) {
    if (type instanceof MemRefType) {
      eachElement(
          b,
          List.of(),
          at -> MemRef.store(b, MemRef.load(b, table, with(chunk, at)), variable, at));
    } else {
      assign(b, slot(b, chunk), variable);
    }
  }

  /** A chunk's value as a variable of FIR. */
  Value view(Builder b, Value chunk) {
    return type instanceof BaseBoxType ? Fir.load(b, slot(b, chunk)) : slot(b, chunk);
  }

  void free(Builder b) {
    if (type instanceof MemRefType) {
      MemRef.dealloc(b, table);
    } else {
      Fir.freemem(b, table);
    }
  }

  private Value slot(Builder b, Value chunk) {
    return Fir.cast(
        b,
        ReferenceType.get(held()),
        Fir.element(b, table, Arith.muli(b, chunk, Fir.index(b, cells()))));
  }

  private void assign(Builder b, Value from, Value to) {
    if (held() instanceof SequenceType) {
      Fir.copy(b, from, to, true);
    } else {
      Fir.store(b, Fir.load(b, from), to);
    }
  }

  private void eachElement(Builder b, List<Value> outer, Consumer<List<Value>> body) {
    if (outer.size() == sizes.size()) {
      body.accept(outer);
      return;
    }
    Scf.forLoop(
        b,
        Fir.index(b, 0),
        sizes.get(outer.size()),
        Fir.index(b, 1),
        (_, index) ->
            eachElement(b, Stream.concat(outer.stream(), Stream.of(index)).toList(), body));
  }

  private static List<Value> with(Value first, List<Value> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }
}
