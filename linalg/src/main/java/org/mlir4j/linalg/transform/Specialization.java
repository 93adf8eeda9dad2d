package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.definition.Catalog;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.ContractionDimensions;
import org.mlir4j.linalg.ConvolutionDimensions;
import org.mlir4j.linalg.FixedOp;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.SlidingWindowOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.TypeFn;
import org.mlir4j.rewrite.Rewriter;

/** Finds the named op that does what a generic op does. */
public final class Specialization {
  private static final List<String> BINARY =
      List.of("linalg.add", "linalg.sub", "linalg.mul", "linalg.div");

  private final Rewriter rewriter;
  private final GenericOp op;
  private final List<AffineMap> maps;

  private Specialization(Rewriter rewriter, GenericOp op) {
    this.rewriter = rewriter;
    this.op = op;
    maps = op.indexingMaps();
  }

  /**
   * Replaces a generic op with a named one and returns that, or changes nothing and returns null.
   */
  public static @Nullable StructuredOp specialize(Rewriter rewriter, GenericOp op) {
    if (op.inits().size() != 1 || !op.body().ops().stream().allMatch(Effects::isFree)) {
      return null;
    }
    rewriter.insertBefore(op).locateAt(op);
    Specialization search = new Specialization(rewriter, op);
    StructuredOp named =
        !op.isAllParallel()
            ? search.reducing()
            : op.body().hasOneOp() ? search.moving() : search.pointwise();
    if (named != null) {
      rewriter.replace(op, named);
    }
    return named;
  }

  /** A fill, copy, transpose or broadcast. */
  private @Nullable StructuredOp moving() {
    Value init = op.inits().getFirst();
    AffineMap to = maps.getLast();
    if (!to.isPermutation()) {
      return null;
    }
    if (op.operandCount() == 1) {
      return op.yielded(0).constant() == null ? null : Linalg.fill(rewriter, op.yielded(0), init);
    }
    if (op.operandCount() != 2 || op.yielded(0) != op.matchingArgument(0)) {
      return null;
    }
    Value input = op.operandAt(0);
    AffineMap from = maps.getFirst();
    if (StructuredOp.isScalar(input.type())) {
      return Linalg.fill(rewriter, input, init);
    }
    if (from.isIdentity() && to.isIdentity()) {
      return Linalg.copy(rewriter, input, init);
    }
    if (!from.isProjectedPermutation() || !agreeInSizes(input, init)) {
      return null;
    }
    if (from.isPermutation()) {
      return Linalg.transpose(
          rewriter,
          input,
          init,
          to.results().stream().mapToLong(from.results()::indexOf).toArray());
    }
    return to.isIdentity()
            && from.equals(
                AffineMap.projection(to.dimCount(), from.usedInputs().stream().toArray()))
        ? Linalg.broadcast(
            rewriter,
            input,
            init,
            LongStream.range(0, to.dimCount()).filter(loop -> !from.usesDim((int) loop)).toArray())
        : null;
  }

  /** Transposes and broadcasts need the very same sizes, where a generic op lets one be dynamic. */
  private boolean agreeInSizes(Value input, Value init) {
    AffineMap from = maps.getFirst();
    return IntStream.range(0, from.resultCount())
        .allMatch(i ->
            ((ShapedType) input.type()).size(i)
                == ((ShapedType) init.type())
                    .size(maps.getLast().results().indexOf(from.result(i))));
  }

  private @Nullable StructuredOp pointwise() {
    if (!(op.yielded(0).type() instanceof FloatType)
        || !maps.stream().allMatch(AffineMap::isIdentity)) {
      return null;
    }
    if (op.inputs().size() == 1) {
      return attempt(state("linalg.exp", op.inputs()), maps, false);
    }
    Operation payload = op.yielded(0).definingOp();
    boolean swapped =
        op.inputs().size() == 2
            && payload != null
            && payload.operandCount() == 2
            && payload.operandAt(0) == op.matchingArgument(1);
    StructuredOp named = null;
    for (int i = 0; named == null && op.inputs().size() == 2 && i < BINARY.size(); i++) {
      named =
          attempt(
              state(BINARY.get(i), swapped ? op.inputs().reversed() : op.inputs()), maps, swapped);
    }
    return named;
  }

  private @Nullable StructuredOp reducing() {
    ConvolutionDimensions window = ConvolutionDimensions.of(op);
    if (window != null) {
      return sliding(window);
    }
    ContractionDimensions loops = ContractionDimensions.of(op);
    if (loops == null
        || loops.m().size() != 1
        || loops.n().size() != 1
        || loops.k().size() != 1
        || loops.batch().size() > 1
        || op.loopCount() != loops.batch().size() + 3
        || maps.stream().anyMatch(map -> map.resultCount() != op.loopCount() - 1)) {
      return null;
    }
    int[] order =
        Stream.of(loops.batch(), loops.m(), loops.n(), loops.k())
            .flatMap(List::stream)
            .mapToInt(each -> each)
            .toArray();
    AffineMap renaming = AffineMap.permutation(order).inverseWithZeros();
    List<AffineMap> renamed = maps.stream().map(map -> map.compose(renaming)).toList();
    String name = loops.batch().isEmpty() ? "linalg.matmul" : "linalg.batch_matmul";
    StructuredOp signed =
        attempt(state(name, op.inputs()).setProperty("indexing_maps", renamed), renamed, false);
    return signed != null
        ? signed
        : attempt(
            state(name, op.inputs())
                .setProperty("indexing_maps", renamed)
                .setProperty("cast", TypeFn.CAST_UNSIGNED),
            renamed,
            false);
  }

  private @Nullable StructuredOp sliding(ConvolutionDimensions window) {
    Catalog catalog = op.context().catalog();
    List<IteratorType> loops = op.iteratorTypes();
    for (String name : catalog.names("op")) {
      if (name.startsWith("linalg.")
          && catalog.op(name).prototype() instanceof FixedOp kind
          && kind.iteratorTypes().equals(loops)) {
        OpState state = state(name, op.inputs());
        if (kind instanceof SlidingWindowOp) {
          state
              .setProperty("strides", longs(window.strides()))
              .setProperty("dilations", longs(window.dilations()));
        }
        StructuredOp named = attempt(state, maps, false);
        if (named != null) {
          return named;
        }
      }
    }
    return null;
  }

  private static long[] longs(List<Long> numbers) {
    return numbers.stream().mapToLong(each -> each).toArray();
  }

  private OpState state(String name, List<Value> inputs) {
    return rewriter
        .state(name)
        .addOperands(inputs)
        .addOperands(op.inits())
        .addResults(op.resultTypes())
        .addRegions(1)
        .complete();
  }

  /** Makes a named op, and inserts it if it is valid, has these maps and computes the same. */
  private @Nullable StructuredOp attempt(OpState state, List<AffineMap> wanted, boolean swapped) {
    StructuredOp named = null;
    try {
      named = (StructuredOp) state.create();
      if (named.indexingMaps().equals(wanted)
          && computesSame(named.yielded(0), op.yielded(0), swapped)) {
        named.verify();
        return rewriter.insert(named);
      }
    } catch (MlirException _) {
      // An op of this name cannot take these operands.
    }
    if (named != null) {
      named.erase();
    }
    return null;
  }

  /** Compares a value of a named op's small body with one of the generic op's. */
  private boolean computesSame(Value named, Value generic, boolean swapped) {
    if (named instanceof BlockArgument argument) {
      return generic
          == op.matchingArgument(
              swapped && argument.index() < 2 ? 1 - argument.index() : argument.index());
    }
    Operation a = requireNonNull(named.definingOp());
    Operation b = generic.definingOp();
    if (b == null
        || a.definition() != b.definition()
        || named.type() != generic.type()
        || b.attribute("roundingmode") != null) {
      return false;
    }
    return IntStream.range(0, a.operandCount())
            .allMatch(i -> computesSame(a.operandAt(i), b.operandAt(i), swapped))
        || (a.has(Commutative.class)
            && computesSame(a.operandAt(0), b.operandAt(1), swapped)
            && computesSame(a.operandAt(1), b.operandAt(0), swapped));
  }
}
