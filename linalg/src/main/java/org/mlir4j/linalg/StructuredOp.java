package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Result;

/**
 * A perfect nest of loops around a scalar body. Each operand has an indexing map from the loops'
 * indices to one of its elements, and the loops' ranges follow from the operands' shapes. The body
 * takes an element of each operand, inputs first, and yields the new element of each init. An init
 * that is a memref is written in place; one that is a tensor gives a result.
 */
public abstract class StructuredOp extends Operation
    implements Structured,
        DestinationStyle,
        ReifiesSizes,
        MemoryEffects,
        RecursiveEffects,
        Speculatable,
        RecursivelySpeculatable,
        SingleBlock {
  @Result(RankedTensorType.class)
  public abstract List<Value> resultTensors();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** The operands that are only read. They come first. */
  public abstract OperandRange inputs();

  /** The operands that are written, or updated into results. */
  public abstract OperandRange inits();

  /** For each operand, the map from the loops' indices to those of its element. */
  public abstract List<AffineMap> indexingMaps();

  /** The kind of each loop, outermost first. */
  public abstract List<IteratorType> iteratorTypes();

  /** The scalar computation. */
  public final Block body() {
    return region().entry();
  }

  /** How many loops there are. */
  public final int loopCount() {
    return iteratorTypes().size();
  }

  /** Whether there is no reduction loop. */
  public final boolean isAllParallel() {
    return !iteratorTypes().contains(IteratorType.REDUCTION);
  }

  /** The indexing map of the operand at a position among all. */
  public final AffineMap indexingMap(int operand) {
    return indexingMaps().get(operand);
  }

  /** The indexing map of the init, and so of the result, at a position. */
  public final AffineMap initMap(int init) {
    return indexingMap(inputs().size() + init);
  }

  /** The body's argument for the operand at a position among all. */
  public final BlockArgument matchingArgument(int operand) {
    return body().argument(operand);
  }

  /** What the body yields for the init at a position. */
  public final Value yielded(int init) {
    return body().terminator().operandAt(init);
  }

  /** Whether the body uses the element of the operand at a position among all. */
  public final boolean readsOperand(int operand) {
    return matchingArgument(operand).isUsed();
  }

  /** The ops of the body that read a loop's index. */
  public final List<IndexOp> indexOps() {
    List<IndexOp> found = new ArrayList<>(0);
    for (Operation op = body().firstOp(); op != null; op = op.nextOp()) {
      if (op instanceof IndexOp index) {
        found.add(index);
      }
    }
    return found;
  }

  /** Whether the body reads a loop's index. */
  public final boolean usesIndices() {
    return !indexOps().isEmpty();
  }

  /** Whether some operand is a tensor and none is a memref. */
  public final boolean hasTensorSemantics() {
    return hasOperand(TensorType.class) && !hasOperand(BaseMemRefType.class);
  }

  /** Whether some operand is a memref and none is a tensor. */
  public final boolean hasBufferSemantics() {
    return hasOperand(BaseMemRefType.class) && !hasOperand(TensorType.class);
  }

  private boolean hasOperand(Class<? extends Type> kind) {
    for (int i = operandCount() - 1; i >= 0; i--) {
      if (kind.isInstance(operandAt(i).type())) {
        return true;
      }
    }
    return false;
  }

  /** Whether an operand of this type is its own one element. A vector is. */
  public static boolean isScalar(Type operand) {
    return !(operand instanceof TensorType || operand instanceof BaseMemRefType);
  }

  /** The type of the body's argument for an operand of this type. */
  public static Type elementOf(Type operand) {
    return isScalar(operand) ? operand : ((ShapedType) operand).elementType();
  }

  /** How many indices an element of an operand of this type has. */
  public static int rankOf(Type operand) {
    return !isScalar(operand) && ((ShapedType) operand).hasRank()
        ? ((ShapedType) operand).rank()
        : 0;
  }

  /** One dimension of the operand at a position among all. */
  public record OperandDimension(int operand, int dimension) {}

  /**
   * For each loop, the first dimension that is indexed by that loop alone, and so gives its range.
   */
  public final List<OperandDimension> rangeSources() {
    OperandDimension[] sources = new OperandDimension[loopCount()];
    List<AffineMap> maps = indexingMaps();
    for (int operand = 0; operand < maps.size(); operand++) {
      AffineMap map = maps.get(operand);
      for (int i = 0; i < map.resultCount(); i++) {
        int loop = map.dimPosition(i);
        if (loop >= 0 && sources[loop] == null) {
          sources[loop] = new OperandDimension(operand, i);
        }
      }
    }
    return Arrays.asList(sources);
  }

  /** The size in the type of each of the {@link #rangeSources}, which may be dynamic. */
  public final long[] staticLoopRanges() {
    return staticLoopRanges(indexingMaps(), loopCount());
  }

  final long[] staticLoopRanges(List<AffineMap> maps, int loops) {
    long[] ranges = new long[loops];
    Arrays.fill(ranges, -1);
    for (int operand = 0; operand < maps.size(); operand++) {
      AffineMap map = maps.get(operand);
      for (int i = 0; i < map.resultCount(); i++) {
        int loop = map.dimPosition(i);
        if (loop >= 0 && ranges[loop] == -1) {
          ranges[loop] = ((ShapedType) operandAt(operand).type()).size(i);
        }
      }
    }
    for (int loop = 0; loop < loops; loop++) {
      if (ranges[loop] == -1) {
        throw error(
            "loop d%s has no range: no dimension of an operand is indexed by it alone", loop);
      }
    }
    return ranges;
  }

  /** How often each loop runs. Ops that measure dynamic operands are made with the builder. */
  public final List<FoldResult> loopRanges(Builder builder) {
    FoldResult[] ranges = new FoldResult[loopCount()];
    List<AffineMap> maps = indexingMaps();
    for (int operand = 0; operand < maps.size(); operand++) {
      for (int i = 0; i < maps.get(operand).resultCount(); i++) {
        int loop = maps.get(operand).dimPosition(i);
        if (loop >= 0 && ranges[loop] == null) {
          ranges[loop] = Linalg.size(builder, operandAt(operand), i);
        }
      }
    }
    return Arrays.asList(ranges);
  }

  /** A copy with its body, in no block, on other operands of the same ranks. */
  public final StructuredOp copyOn(List<Value> operands) {
    StructuredOp copy =
        (StructuredOp)
            copyWith(
                operands, Linalg.tensorTypesOf(operands.subList(inputs().size(), operands.size())));
    new Cloner().cloneInto(region(), copy.region(), null);
    return copy;
  }

  /** Whether any operand has a dynamic size. */
  public final boolean hasDynamicShape() {
    for (int i = 0; i < operandCount(); i++) {
      if (!isScalar(operandAt(i).type()) && !((ShapedType) operandAt(i).type()).hasStaticShape()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public final Value initOf(int result) {
    return inits().get(result);
  }

  @Override
  public final FoldResult resultSize(Builder builder, int result, int dimension) {
    int loop = initMap(result).dimPosition(dimension);
    OperandDimension source = loop < 0 ? null : rangeSources().get(loop);
    return source != null && source.operand() < inputs().size()
        ? Linalg.size(builder, operandAt(source.operand()), source.dimension())
        : Linalg.size(builder, initOf(result), dimension);
  }

  @Override
  protected final List<Type> inferResultTypes() {
    return Linalg.tensorTypesOf(inits());
  }

  @Override
  public final boolean isSpeculatable() {
    return hasTensorSemantics();
  }

  @Override
  public final List<EffectOn> memoryEffects() {
    if (resultCount() > 0) {
      return List.of();
    }
    List<EffectOn> effects = new ArrayList<>();
    int inputCount = inputs().size();
    for (int i = 0; i < operandCount(); i++) {
      if (operandAt(i).type() instanceof BaseMemRefType) {
        if (i < inputCount || readsOperand(i)) {
          effects.add(new EffectOn(Effect.READ, operandAt(i)));
        }
        if (i >= inputCount) {
          effects.add(new EffectOn(Effect.WRITE, operandAt(i)));
        }
      }
    }
    return effects;
  }

  /** Hook: the rules of this kind of op, which make it safe to ask for its maps and loops. */
  void verifyKind() {}

  @Override
  protected final void verifySelf() {
    StructureChecks.verifyOperands(this);
    verifyKind();
    StructureChecks.verifyLoops(this);
  }

  @Override
  protected final void verifyRegions() {
    StructureChecks.verifyBody(this);
  }

  /** Adds the body's block, and returns a builder for it. */
  final Builder startBody() {
    Block block = region().addBlock();
    for (int i = 0; i < operandCount(); i++) {
      block.addArgument(elementOf(operandAt(i).type()), context().unknownLocation());
    }
    return Builder.atEnd(block);
  }

  /** So many parallel loops. */
  public static List<IteratorType> parallel(int loops) {
    return Collections.nCopies(loops, IteratorType.PARALLEL);
  }

  /** The loops of an op that reduces exactly those that its init's map leaves out. */
  static List<IteratorType> reducingUnused(AffineMap init) {
    IteratorType[] types = new IteratorType[init.dimCount()];
    BitSet used = init.usedInputs();
    for (int i = 0; i < types.length; i++) {
      types[i] = used.get(i) ? IteratorType.PARALLEL : IteratorType.REDUCTION;
    }
    return List.of(types);
  }

  /** The map that leaves out these dimensions. */
  static AffineMap dropping(int rank, long[] dimensions) {
    BitSet dropped = new BitSet();
    for (long dimension : dimensions) {
      dropped.set((int) dimension);
    }
    return AffineMap.projection(
        rank, IntStream.range(0, rank).filter(i -> !dropped.get(i)).toArray());
  }

  /** op(a memref with a size of 0) → nothing */
  @Canonicalize
  final boolean eraseEmpty(Rewriter rewriter) {
    for (int i = 0; resultCount() == 0 && i < operandCount(); i++) {
      for (int dimension = rankOf(operandAt(i).type()) - 1; dimension >= 0; dimension--) {
        if (((ShapedType) operandAt(i).type()).size(dimension) == 0) {
          return rewriter.erase(this);
        }
      }
    }
    return false;
  }

  /** op(cast(x)) → cast(op(x)) */
  @Canonicalize
  final boolean skipTensorCasts(Rewriter rewriter) {
    return LoopSizes.agreeBehindCasts(this) && StaticShapes.skipCasts(this, rewriter);
  }

  /** op(x : ?, y : n) → op(cast(x) : n, y) */
  @Canonicalize
  final boolean shareSizes(Rewriter rewriter) {
    return StaticShapes.shareSizes(this, rewriter);
  }

  /**
   * Replaces an op whose body only yields its arguments, at the same indices, with its operands.
   */
  final boolean forwardOperands(Rewriter rewriter) {
    if (!body().hasOneOp() || operandCount() == 0) {
      return false;
    }
    List<AffineMap> maps = indexingMaps();
    if (!maps.getFirst().isPermutation()
        || Collections.frequency(maps, maps.getFirst()) != maps.size()) {
      return false;
    }
    List<Value> sources = new ArrayList<>();
    for (int i = 0; i < inits().size(); i++) {
      int source = body().arguments().indexOf(yielded(i));
      if (source < 0
          || !ShapedType.haveCompatibleShapes(
              List.of(operandAt(source).type(), inits().get(i).type()))
          || isScalar(operandAt(source).type())) {
        return false;
      }
      sources.add(operandAt(source));
    }
    if (resultCount() == 0) {
      return operandCount() == 2
          && operandAt(0) == operandAt(1)
          && sources.equals(inits())
          && rewriter.erase(this);
    }
    for (int i = 0; i < sources.size(); i++) {
      sources.set(i, Tensor.castTo(rewriter, resultAt(i).type(), sources.get(i)));
    }
    return rewriter.replace(this, sources);
  }
}
