package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.ContractionDimensions;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.LoopSizes;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.UnPackOp;
import org.mlir4j.linalg.YieldOp;
import org.mlir4j.rewrite.Rewriter;

/** Lays the operands of a structured op out in tiles, each of which is contiguous. */
public final class OperandPacking {
  private OperandPacking() {}

  /** The packs of the operands that are tiled, the op on them, and the unpacks of its results. */
  public record Packed(List<PackOp> packs, GenericOp op, List<UnPackOp> unpacks) {}

  /**
   * op(x) → unpack(generic(pack(x))), with a new innermost loop for each loop that has a size.
   *
   * @param sizes for each loop the size of its tiles, or 0. Partial tiles are padded with zeros.
   * @throws MlirException if {@link #obstacle} finds one; nothing has changed then
   */
  public static Packed pack(Rewriter rewriter, StructuredOp op, List<FoldResult> sizes) {
    String obstacle = obstacle(op, sizes);
    if (obstacle != null) {
      throw op.error("it cannot be packed: %s", obstacle);
    }
    rewriter.insertBefore(op).locateAt(op);
    List<Integer> tiled =
        IntStream.range(0, sizes.size()).filter(loop -> !sizes.get(loop).isZero()).boxed().toList();
    List<IteratorType> loops = new ArrayList<>(op.iteratorTypes());
    tiled.forEach(loop -> loops.add(loops.get(loop)));
    List<Value> operands = new ArrayList<>(op.allOperands());
    List<AffineMap> maps = new ArrayList<>();
    List<PackOp> packs = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      List<AffineExpr> outer = op.indexingMap(i).results();
      List<Integer> used = tiled.stream().filter(op.indexingMap(i)::usesDim).toList();
      maps.add(
          AffineMap.of(
              loops.size(),
              0,
              Stream.concat(
                      outer.stream(),
                      used.stream().map(loop -> AffineExpr.dim(sizes.size() + tiled.indexOf(loop))))
                  .toList()));
      if (!used.isEmpty()) {
        long[] dimensions =
            used.stream().mapToLong(loop -> outer.indexOf(AffineExpr.dim(loop))).toArray();
        packs.add(
            packOf(
                rewriter,
                operands.get(i),
                null,
                dimensions,
                used.stream().map(sizes::get).toList(),
                null));
        operands.set(i, packs.getLast().result());
      }
    }
    GenericOp packed = Generics.withBodyOf(rewriter, op, operands, maps, loops);
    reindex(rewriter, packed, tiled, sizes);
    List<Value> results = new ArrayList<>(packed.allResults());
    List<UnPackOp> unpacks = new ArrayList<>();
    for (int i = 0; i < results.size(); i++) {
      if (packed.initOf(i).definingOp() instanceof PackOp layout && packs.contains(layout)) {
        unpacks.add(unpackOf(rewriter, results.get(i), op.initOf(i), layout));
        results.set(i, unpacks.getLast().result());
      }
    }
    rewriter.replace(op, results);
    return new Packed(packs, packed, unpacks);
  }

  /** index(loop) → index(loop) · size + index(the loop within its tile), for each tiled loop */
  private static void reindex(
      Rewriter rewriter, GenericOp packed, List<Integer> tiled, List<FoldResult> sizes) {
    AffineMap joined =
        AffineMap.of(2, 1, AffineExpr.dim(0).mul(AffineExpr.symbol(0)).add(AffineExpr.dim(1)));
    Generics.reindex(
        rewriter,
        packed.indexOps().stream().filter(index -> tiled.contains((int) index.dim())).toList(),
        loop -> {
          Value tile = Linalg.index(rewriter, loop);
          Value within = Linalg.index(rewriter, sizes.size() + tiled.indexOf(loop));
          return MixedValues.value(
              rewriter,
              Affine.composedApply(rewriter, joined, List.of(tile, within, sizes.get(loop))));
        });
  }

  /** Why an op cannot be packed by these sizes, or null. */
  public static @Nullable String obstacle(StructuredOp op, List<FoldResult> sizes) {
    if (!op.hasTensorSemantics()) {
      return "its operands are not tensors";
    }
    if (!LoopSizes.agree(op)) {
      return "its sizes contradict each other";
    }
    if (sizes.size() != op.loopCount()) {
      return "it has " + op.loopCount() + " loops, but " + sizes.size() + " sizes are given";
    }
    long[] ranges = op.staticLoopRanges();
    for (int loop = 0; loop < ranges.length; loop++) {
      Long size = sizes.get(loop).constantLong();
      AffineExpr index = AffineExpr.dim(loop);
      if (size != null && size == 0) {
        continue;
      }
      if (size != null && size < 0) {
        return "the size " + size + " is negative";
      }
      for (AffineMap map : op.indexingMaps()) {
        if (map.usesDim(loop)
            && !map.results().stream()
                .filter(each -> each.contains(index))
                .toList()
                .equals(List.of(index))) {
          return "loop d" + loop + " does not alone index one dimension in " + map;
        }
      }
      if (!divides(sizes.get(loop), ranges[loop]) && !toleratesZeros(op, loop)) {
        return "padding loop d" + loop + " with zeros may change its result";
      }
    }
    return null;
  }

  private static boolean divides(FoldResult tile, long size) {
    Long constant = tile.constantLong();
    return constant != null
        && (constant == 1 || (size != ShapedType.DYNAMIC && size % constant == 0));
  }

  /**
   * Further iterations on zeros cannot trap, and either add 0 or 0 * 0, or give elements that are
   * dropped.
   */
  static boolean toleratesZeros(StructuredOp op, int loop) {
    return op.body().ops().stream()
            .allMatch(each ->
                each instanceof YieldOp || (Effects.isFree(each) && Effects.isSpeculatable(each)))
        && (IntStream.range(0, op.resultCount())
                .allMatch(i -> op.initMap(i).usesDim(loop) || sumsInput(op, i, loop))
            || (ContractionDimensions.sumsProducts(op)
                && op.indexingMap(0).usesDim(loop)
                && op.indexingMap(1).usesDim(loop)));
  }

  /**
   * Permutes the layout of one of the packs, and with it the op's map and, for an init, its unpack.
   *
   * @param outer a permutation of the dimensions that count tiles
   * @param inner a permutation of those within a tile
   */
  public static Packed transpose(
      Rewriter rewriter, Packed packed, PackOp pack, long[] outer, long[] inner) {
    AffineMap outerOrder = AffineMap.permutation(outer);
    AffineMap innerOrder = AffineMap.permutation(inner);
    rewriter.insertBefore(pack).locateAt(pack);
    PackOp turned =
        packOf(
            rewriter,
            pack.source(),
            outerOrder.evaluate(pack.outerOrder()),
            requireNonNull(innerOrder.evaluate(pack.innerDimsPos())),
            Arrays.stream(inner).mapToObj(i -> pack.tiles().get((int) i)).toList(),
            pack.paddingValue());
    GenericOp op = packed.op();
    int position = op.allOperands().indexOf(pack.result());
    List<Value> operands = new ArrayList<>(op.allOperands());
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps());
    operands.set(position, turned.result());
    maps.set(
        position,
        AffineMap.permutation(
                LongStream.concat(
                        Arrays.stream(outer), Arrays.stream(inner).map(i -> outer.length + i))
                    .toArray())
            .compose(maps.get(position)));
    rewriter.insertBefore(op).locateAt(op);
    GenericOp reading = Generics.withBodyOf(rewriter, op, operands, maps, op.iteratorTypes());
    List<UnPackOp> unpacks = new ArrayList<>(packed.unpacks());
    int result = position - op.inputs().size();
    for (int i = 0; result >= 0 && i < unpacks.size(); i++) {
      UnPackOp unpack = unpacks.get(i);
      if (unpack.source() == op.resultAt(result)) {
        rewriter.insertBefore(unpack);
        unpacks.set(i, unpackOf(rewriter, reading.resultAt(result), unpack.dest(), turned));
        rewriter.replace(unpack, unpacks.get(i));
      }
    }
    rewriter.replace(op, reading);
    if (!pack.isUsed()) {
      rewriter.erase(pack);
    }
    return new Packed(
        packed.packs().stream().map(each -> each == pack ? turned : each).toList(),
        reading,
        unpacks);
  }

  private static PackOp packOf(
      Builder builder,
      Value source,
      long @Nullable [] outer,
      long[] dimensions,
      List<FoldResult> tiles,
      @Nullable Value padding) {
    RankedTensorType type = Tensor.typeOf(source);
    AffineMap count = AffineMap.of(0, 2, AffineExpr.symbol(0).ceilDiv(AffineExpr.symbol(1)));
    List<FoldResult> counts = Linalg.sizes(builder, source);
    boolean isWhole = type.hasStaticShape();
    for (int i = 0; i < dimensions.length; i++) {
      int dimension = (int) dimensions[i];
      isWhole &= divides(tiles.get(i), type.size(dimension));
      counts.set(
          dimension,
          Affine.composedApply(builder, count, List.of(counts.get(dimension), tiles.get(i))));
    }
    List<FoldResult> sizes =
        new ArrayList<>(
            outer == null
                ? counts
                : Arrays.stream(outer).mapToObj(i -> counts.get((int) i)).toList());
    sizes.addAll(tiles);
    Value dest = Tensor.empty(builder, sizes, type.elementType());
    Value filler = padding != null || isWhole ? padding : Scalars.zero(builder, type.elementType());
    return (PackOp)
        requireNonNull(
            Linalg.pack(
                    builder,
                    source,
                    dest,
                    outer,
                    dimensions,
                    MixedValues.statics(tiles),
                    filler,
                    MixedValues.dynamics(tiles))
                .definingOp());
  }

  private static UnPackOp unpackOf(Builder builder, Value source, Value dest, PackOp layout) {
    return (UnPackOp)
        requireNonNull(
            Linalg.unpack(
                    builder,
                    source,
                    dest,
                    layout.outerDimsPerm(),
                    layout.innerDimsPos(),
                    layout.staticInnerTiles(),
                    layout.innerTiles())
                .definingOp());
  }

  private static boolean sumsInput(StructuredOp op, int init, int loop) {
    Combiner combiner = Combiner.of(op, init);
    int input = combiner == null ? -1 : op.body().arguments().indexOf(combiner.contribution());
    return combiner != null
        && CombiningKind.of(combiner.kind()) == CombiningKind.ADD
        && input >= 0
        && input < op.inputs().size()
        && op.indexingMap(input).results().contains(AffineExpr.dim(loop));
  }
}
