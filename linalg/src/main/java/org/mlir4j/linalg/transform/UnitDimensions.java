package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Remaining;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Rewriter;

/** Drops the loops that run once, and the dimensions of size 1 that they index. */
public final class UnitDimensions {
  private final Rewriter rewriter;
  private final RankChange ranks;

  /** Operands lose their dimensions by slices, or else by reshapes. */
  public UnitDimensions(Rewriter rewriter, boolean bySlices) {
    this.rewriter = rewriter;
    ranks = new RankChange(rewriter, bySlices);
  }

  /** generic(x : 1xN) → expand(generic(collapse(x) : N)); returns whether anything was dropped. */
  public boolean drop(GenericOp op) {
    long[] ranges = op.staticLoopRanges();
    List<AffineExpr> indices = new ArrayList<>();
    List<IteratorType> loops = new ArrayList<>();
    for (int loop = 0; loop < ranges.length; loop++) {
      indices.add(ranges[loop] == 1 ? AffineExpr.constant(0) : AffineExpr.dim(loops.size()));
      if (ranges[loop] != 1) {
        loops.add(op.iteratorTypes().get(loop));
      }
    }
    List<AffineMap> maps = new ArrayList<>();
    List<BitSet> dropped = new ArrayList<>();
    for (int i = 0; i < op.operandCount(); i++) {
      AffineMap map = op.indexingMap(i).replace(indices, List.of(), loops.size(), 0);
      dropped.add(unitsOf(op.operandAt(i).type(), map));
      maps.add(map.withResults(Remaining.of(map.results(), dropped.get(i))));
    }
    if (maps.equals(op.indexingMaps()) || !Generics.giveRanges(maps, loops.size())) {
      return false;
    }
    rewriter.insertBefore(op).locateAt(op);
    List<Value> operands = new ArrayList<>();
    for (int i = 0; i < op.operandCount(); i++) {
      operands.add(ranks.reduce(op.operandAt(i), dropped.get(i)));
    }
    GenericOp lean = Generics.withBodyOf(rewriter, op, operands, maps, loops);
    Generics.reindex(
        rewriter,
        lean.indexOps(),
        loop ->
            indices.get(loop) instanceof AffineExpr.Dim kept
                ? Linalg.index(rewriter, kept.position())
                : Arith.constantIndex(rewriter, 0));
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < op.resultCount(); i++) {
      results.add(
          ranks.restore(lean.resultAt(i), dropped.get(op.inputs().size() + i), op.initOf(i)));
    }
    return rewriter.replace(op, results);
  }

  private static BitSet unitsOf(Type operand, AffineMap map) {
    BitSet units = new BitSet();
    if (operand instanceof RankedTensorType tensor
        ? tensor.encoding() == null
        : operand instanceof MemRefType memref && memref.hasIdentityLayout()) {
      for (int i = 0; i < map.resultCount(); i++) {
        units.set(i, ((ShapedType) operand).size(i) == 1 && map.result(i).isConstant(0));
      }
    }
    return units;
  }

  /** pad(x : 1xN) → expand(pad(collapse(x) : N)), if all the padding is alike and spares the 1 */
  public boolean drop(PadOp pad) {
    RankedTensorType source = Tensor.typeOf(pad.source());
    RankedTensorType type = Tensor.typeOf(pad.result());
    BitSet units = new BitSet();
    for (int i = 0; i < source.rank(); i++) {
      units.set(
          i,
          source.size(i) == 1
              && type.size(i) == 1
              && pad.lowPadding().get(i).isZero()
              && pad.highPadding().get(i).isZero());
    }
    if (units.isEmpty()
        || pad.uniformElement() == null
        || source.encoding() != null
        || !Effects.isFree(pad)) {
      return false;
    }
    rewriter.insertBefore(pad).locateAt(pad);
    List<FoldResult> low = MixedValues.constified(Remaining.of(pad.lowPadding(), units));
    List<FoldResult> high = MixedValues.constified(Remaining.of(pad.highPadding(), units));
    PadOp lean =
        Tensor.pad(
            rewriter,
            RankChange.without(type, units),
            ranks.reduce(pad.source(), units),
            MixedValues.dynamics(low),
            MixedValues.dynamics(high),
            MixedValues.statics(low),
            MixedValues.statics(high),
            pad.nofold());
    Pads.withBody(rewriter, lean, () -> Pads.uniformElement(rewriter, pad));
    return rewriter.replace(pad, ranks.restore(lean.result(), units, null));
  }
}
