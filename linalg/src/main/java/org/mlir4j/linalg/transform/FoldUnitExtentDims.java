package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.dialects.tensor.ParallelInsertSliceOp;
import org.mlir4j.dialects.tensor.SliceInsertionOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Drops the dimensions of size 1 from generic ops, pads and slices. */
@PassDef("linalg-fold-unit-extent-dims")
public record FoldUnitExtentDims(
    @Option("Drop dimensions by slices instead of reshapes") boolean useRankReducingSlices)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    PatternSet cleanup = context.prepared(this::cleanup);
    context.forEachPiece(
        root,
        piece -> {
          dropAll(piece);
          cleanup.applyGreedily(piece);
        });
  }

  private void dropAll(Operation root) {
    UnitDimensions units = new UnitDimensions(new Rewriter(root.context()), useRankReducingSlices);
    root.walkPostOrder(op -> {
      if (op instanceof GenericOp generic) {
        units.drop(generic);
      } else if (op instanceof PadOp pad) {
        units.drop(pad);
      }
    });
  }

  private PatternSet cleanup() {
    PatternSet cleanup =
        new PatternSet()
            .add("read-inits-as-inputs", GenericOp.class, FoldUnitExtentDims::readInitsAsInputs);
    if (!useRankReducingSlices) {
      cleanup
          .add("reduce-extracted-rank", ExtractSliceOp.class, FoldUnitExtentDims::reduceExtracted)
          .add("reduce-inserted-rank", SliceInsertionOp.class, FoldUnitExtentDims::reduceInserted)
          .addCanonicalizations(op ->
              op.name().equals("tensor.collapse_shape") || op.name().equals("tensor.expand_shape"));
    }
    return cleanup
        .addCanonicalizations(
            op -> op.name().equals("linalg.fill") || op.name().equals("tensor.empty"))
        .addAll(EmptyTensors.patterns())
        .addAll(ResolveResultDims.patterns());
  }

  /** generic outs(x) { f(out) } → generic ins(x) outs(empty) { f(in) }, if no loop reduces */
  private static boolean readInitsAsInputs(GenericOp op, Rewriter rewriter) {
    if (!op.hasTensorSemantics() || !op.isAllParallel()) {
      return false;
    }
    List<Value> inputs = new ArrayList<>(op.inputs());
    List<Value> inits = new ArrayList<>(op.inits());
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps());
    for (int i = 0; i < inits.size(); i++) {
      Value init = inits.get(i);
      Value element = op.matchingArgument(inputs.size() + i);
      if (element.isUsed()
          && (op.initMap(i).isPermutation() || init.definingOp() instanceof EmptyOp)
          && Tensor.typeOf(init).encoding() == null) {
        rewriter.replaceUses(
            element, op.body().insertArgument(inputs.size(), element.type(), element.location()));
        maps.add(inputs.size(), op.initMap(i));
        inputs.add(init);
        inits.set(i, EmptyTensors.like(rewriter, init));
      }
    }
    if (inputs.size() == op.inputs().size()) {
      return false;
    }
    GenericOp moved = Linalg.generic(rewriter, inputs, inits, maps, op.iteratorTypes());
    moved.setDiscardableAttributes(op.discardableAttributes());
    rewriter.moveRegion(op.region(), moved.region());
    return rewriter.replace(op, moved);
  }

  /** extract_slice(x) : 1xN → expand(extract_slice(x) : N) */
  private static boolean reduceExtracted(ExtractSliceOp op, Rewriter rewriter) {
    RankedTensorType type = Tensor.typeOf(op.result());
    Reassociation groups = groupsWithoutUnits(type);
    if (groups.size() == type.rank()) {
      return false;
    }
    Value lean =
        Tensor.extractSlice(
            rewriter, type.withShape(groups.collapse(type.shape())), op.source(), op.slice());
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0, kept = 0; i < type.rank(); i++) {
      sizes.add(
          type.size(i) == 1
              ? MixedValues.index(op.context(), 1)
              : Linalg.size(rewriter, lean, kept++));
    }
    return rewriter.replace(op, Tensor.expandShape(rewriter, type, lean, groups, sizes));
  }

  /** insert_slice(p : 1xN, x) → insert_slice(collapse(p) : N, x) */
  private static boolean reduceInserted(SliceInsertionOp op, Rewriter rewriter) {
    RankedTensorType type = Tensor.typeOf(op.source());
    Reassociation groups = groupsWithoutUnits(type);
    if (groups.size() == type.rank()) {
      return false;
    }
    rewriter.insertBefore(op instanceof ParallelInsertSliceOp ? requireNonNull(op.parentOp()) : op);
    return rewriter.setOperand(
        op,
        0,
        Tensor.collapseShape(
            rewriter, type.withShape(groups.collapse(type.shape())), op.source(), groups));
  }

  /**
   * Each dimension whose size is not 1, with those of size 1 before it; the last takes the rest.
   */
  private static Reassociation groupsWithoutUnits(ShapedType type) {
    int[] kept = IntStream.range(0, type.rank()).filter(i -> type.size(i) != 1).toArray();
    return Reassociation.ofLengths(
        IntStream.range(0, kept.length)
            .map(i ->
                (i == kept.length - 1 ? type.rank() - 1 : kept[i]) - (i == 0 ? -1 : kept[i - 1]))
            .toArray());
  }
}
