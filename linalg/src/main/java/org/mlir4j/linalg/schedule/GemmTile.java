package org.mlir4j.linalg.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.schedule.nest.Index;

/** The tile of a product that {@link Gemm} sums in registers, from packed blocks of the inputs. */
final class GemmTile {
  /** The depth of a packed block: a panel of the right input then fits the first-level cache. */
  private static final int DEPTH_BYTES = 1024;

  private final Scheduler scheduler;
  private final Operation near;
  private final Type element;
  private final int lanes;
  final int depth;

  /** A tile is two registers wide, and takes half of all registers. */
  final int height;

  final int width;

  GemmTile(Scheduler scheduler, Operation near, Type element) {
    this.scheduler = scheduler;
    this.near = near;
    this.element = element;
    lanes = scheduler.machine().lanes(element);
    depth = DEPTH_BYTES * Byte.SIZE / Machine.bitsOf(element);
    height = scheduler.machine().registers() / 4;
    width = 2 * lanes;
  }

  private MemRefType windowType(int rows, int columns) {
    return MemRefType.get(element, rows, columns)
        .withLayout(StridedLayoutAttr.get(element.context(), ShapedType.DYNAMIC, columns, 1));
  }

  Value window(Value buffer, Index start, int rows, int columns) {
    Builder builder = start.builder();
    return MemRef.reinterpretCast(
        builder,
        windowType(rows, columns),
        buffer,
        new Slice(
            List.of(start.value()),
            constants(builder, rows, columns),
            constants(builder, columns, 1)));
  }

  private static List<FoldResult> constants(Builder builder, long... numbers) {
    return MixedValues.of(builder.context(), numbers, List.of());
  }

  /**
   * Adds the product of two windows to the tile of the result that starts at a row and a column.
   */
  void add(Gemm.Matrix c, Index row, Index column, Value left, Value right, Index steps) {
    Builder builder = row.builder();
    Index rows = c.height(builder).minus(row).min(height);
    Index columns = c.width(builder).minus(column).min(width);
    Index run = new Index(builder, c.run());

    Value whole =
        Arith.andi(
            builder,
            rows.compare(CmpIPredicate.EQ, Index.of(builder, height)),
            column.over(run).plus(1).times(run).compare(CmpIPredicate.SGE, column.plus(width)));
    Scf.branch(
        builder,
        whole,
        () ->
            kernel()
                .call(
                    builder,
                    left,
                    right,
                    steps.value(),
                    c.data(),
                    column.lookUp(c.columns()).plus(new Index(builder, c.base())).value(),
                    c.rows(),
                    row.value()),
        () -> addElements(c, row, column, rows, columns, sumAside(left, right, steps)));
  }

  /**
   * A dense buffer with the sums of a tile that overhangs the result, or whose columns are apart.
   */
  private Value sumAside(Value left, Value right, Index steps) {
    Builder builder = steps.builder();
    Index zero = Index.of(builder, 0);
    Index size = Index.of(builder, (long) height * width);
    Value sums = MemRef.alloc(builder, Gemm.flat(element), size.value());
    Value starts =
        MemRef.alloc(
            builder, Gemm.flat(builder.context().index()), Index.of(builder, height).value());
    size.count(at -> MemRef.store(builder, nothing(builder, element), sums, at.value()));
    Index.of(builder, height)
        .count(i -> MemRef.store(builder, i.times(width).value(), starts, i.value()));
    kernel().call(builder, left, right, steps.value(), sums, zero.value(), starts, zero.value());
    MemRef.dealloc(builder, starts);
    return sums;
  }

  /** Adds some rows and columns of such a buffer to the result, and frees it. */
  private void addElements(
      Gemm.Matrix c, Index row, Index column, Index rows, Index columns, Value sums) {
    Builder builder = row.builder();
    rows.count(i -> {
      Index start = new Index(builder, c.base()).plus(row.plus(i).lookUp(c.rows()));
      columns
          .max(0)
          .count(j -> {
            Value at = start.plus(column.plus(j).lookUp(c.columns())).value();
            Value old = MemRef.load(builder, c.data(), at);
            Value term = MemRef.load(builder, sums, i.times(width).plus(j).value());
            MemRef.store(builder, sum(builder, old, term), c.data(), at);
          });
    });
    MemRef.dealloc(builder, sums);
  }

  private Value sum(Builder builder, Value a, Value b) {
    return CombiningKind.ADD.combine(builder, a, b);
  }

  private Value nothing(Builder builder, Type type) {
    return element instanceof FloatType
        ? Arith.constantFloat(builder, type, -0.0)
        : Arith.constantInt(builder, type, 0);
  }

  /**
   * Takes a tile's two packed inputs, their depth, and the result's buffer, base, table of rows and
   * first row.
   */
  private Outlining.Outlined kernel() {
    Type index = element.context().index();

    List<Type> types =
        List.of(
            windowType(height, depth),
            windowType(depth, width),
            index,
            Gemm.flat(element),
            index,
            Gemm.flat(index),
            index);
    return scheduler.shared(
        near,
        "gemm_kernel_" + element,
        types,
        (builder, in) -> {
          List<Value> sums = multiply(in.get(0), in.get(1), new Index(builder, in.get(2)));
          Index base = new Index(builder, in.get(4));
          Index top = new Index(builder, in.get(6));
          for (int i = 0; i < height; i++) {
            Index start = base.plus(top.plus(i).lookUp(in.get(5)));
            for (int half = 0; half < 2; half++) {
              Value at = start.plus((long) half * lanes).value();
              Value total = sum(builder, read(builder, in.get(3), at), sums.get(2 * i + half));
              Vector.transferWrite(builder, total, in.get(3), List.of(at), true);
            }
          }
        });
  }

  /** The product of two windows, as two registers for each row. */
  private List<Value> multiply(Value left, Value right, Index steps) {
    Builder builder = steps.builder();
    VectorType register = VectorType.get(element, lanes);
    Index zero = Index.of(builder, 0);
    return Scf.forLoop(
        builder,
        zero.value(),
        steps.min(depth).max(0).value(),
        zero.plus(1).value(),
        Collections.nCopies(2 * height, nothing(builder, register)),
        (_, k, carried) -> {
          List<Value> halves =
              Stream.of(0, lanes).map(j -> read(builder, right, k, zero.plus(j).value())).toList();
          List<Value> next = new ArrayList<>();
          for (int i = 0; i < height; i++) {
            Value factor =
                Vector.broadcast(
                    builder, register, MemRef.load(builder, left, zero.plus(i).value(), k));
            for (Value half : halves) {
              Value old = carried.get(next.size());
              next.add(
                  element instanceof FloatType
                      ? Vector.fma(builder, factor, half, old)
                      : sum(builder, Arith.muli(builder, factor, half), old));
            }
          }
          return next;
        });
  }

  private Value read(Builder builder, Value buffer, Value... indices) {
    return Vector.transferRead(
        builder,
        VectorType.get(element, lanes),
        buffer,
        List.of(indices),
        Ub.poison(builder, element),
        true);
  }
}
