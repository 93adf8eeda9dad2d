package org.mlir4j.dialects.vector;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;

/**
 * Moves a vector from or to a memref or a tensor. The permutation map gives, for each dimension of
 * the vector, the dimension of the base that it runs along, or 0 if it repeats one element. Lanes
 * outside the base, or switched off by the mask, are left out.
 */
public abstract class TransferOp extends Operation
    implements Maskable, MemoryEffects, Speculatable {
  /** The place of the mask among the operand fields of both ops. */
  private static final int MASK_FIELD = 3;

  /** The memref or tensor. */
  public abstract Value base();

  /** Where in the base the vector starts. */
  public abstract OperandRange indices();

  /** From the dimensions of the base to those of the vector. */
  public abstract AffineMap permutationMap();

  /** The lanes that take part, with dimensions in the order of the base's. */
  public abstract @Nullable Value mask();

  /** For each result of the map, whether the vector is known to stay inside the base. */
  public abstract List<Boolean> inBounds();

  /** Replaces {@link #permutationMap}. */
  public abstract void setPermutationMap(AffineMap map);

  /** Replaces {@link #inBounds}. */
  public abstract void setInBounds(List<Boolean> inBounds);

  /** The vector that is read or written. */
  public abstract Value vector();

  /** The type of {@link #vector}. */
  public final VectorType vectorType() {
    return Vector.typeOf(vector());
  }

  /** The type of {@link #base}. */
  public final ShapedType baseType() {
    return (ShapedType) base().type();
  }

  /** The use of {@link #base}. */
  public final Use baseUse() {
    return useAt(indices().start() - 1);
  }

  /** Whether the base is a tensor. */
  public final boolean isOnTensor() {
    return base().type() instanceof TensorType;
  }

  /**
   * How many dimensions of the vector the map gives. Any others are those of the base's elements.
   */
  public final int transferRank() {
    return permutationMap().resultCount();
  }

  /** The dimension of the base that one of the vector runs along; -1 if it repeats one element. */
  public final int baseDimension(int dimension) {
    return permutationMap().result(dimension) instanceof AffineExpr.Dim dim ? dim.position() : -1;
  }

  /** Whether some dimension of the vector repeats one element. */
  public final boolean hasBroadcast() {
    AffineMap map = permutationMap();
    for (int i = 0; i < map.resultCount(); i++) {
      if (map.result(i).isConstant(0)) {
        return true;
      }
    }
    return false;
  }

  /** Whether some lane may be outside the base. */
  public final boolean mayBeOutOfBounds() {
    return inBounds().contains(false);
  }

  /**
   * Whether every lane is known to take part: there is no mask of either kind, and all are in
   * bounds.
   */
  public final boolean movesAllLanes() {
    return mask() == null && !isMasked() && !mayBeOutOfBounds();
  }

  /** For each dimension of the base, how far the vector reaches along it. */
  public final List<Extent> footprint() {
    return IntStream.range(0, baseType().rank()).mapToObj(this::reachAlong).toList();
  }

  private Extent reachAlong(int baseDimension) {
    for (int i = transferRank() - 1; i >= 0; i--) {
      if (baseDimension(i) == baseDimension) {
        return Extent.of(vectorType(), i);
      }
    }
    return Extent.UNIT;
  }

  /**
   * The map that a transfer has unless it says otherwise: the vector runs along the last
   * dimensions.
   */
  public static AffineMap defaultMap(ShapedType base, VectorType vector) {
    int rank = vector.rank() - Vector.rankOf(base.elementType());
    if (rank < 0 || rank > base.rank()) {
      throw MlirException.of("a transfer between %s and %s needs a permutation_map", base, vector);
    }
    return AffineMap.minorIdentity(base.rank(), rank);
  }

  /** The type of the mask of a transfer of this vector by this map. */
  public static VectorType maskType(VectorType vector, AffineMap map) {
    List<Extent> extents = new ArrayList<>();
    for (int dimension = 0; dimension < map.dimCount(); dimension++) {
      int position = map.results().indexOf(AffineExpr.dim(dimension));
      if (position >= 0 && position < vector.rank()) {
        extents.add(Extent.of(vector, position));
      }
    }
    return Extent.vector(vector.context().i1(), extents.isEmpty() ? List.of(Extent.UNIT) : extents);
  }

  @Override
  public VectorType expectedMaskType() {
    return maskType(vectorType(), permutationMap());
  }

  @Override
  public boolean isSpeculatable() {
    return isOnTensor();
  }

  /** Takes {@code attr-dict : type, type}, fills in the defaults, and returns the two types. */
  static List<Type> parseTypes(OpParser in, OpState state, int basePosition) {
    in.attributes(state);
    in.expect(':');
    int start = in.offset();
    List<Type> types = in.types();
    if (types.size() != 2
        || !Vectors.Storage.is(types.get(basePosition))
        || !(types.get(1 - basePosition) instanceof VectorType vector)) {
      throw in.errorAt(
          start,
          "expected two types, of which %s is a vector and the other a ranked memref or tensor",
          basePosition == 0 ? "the second" : "the first");
    }
    try {
      if (state.property("permutation_map") == null) {
        state.setProperty(
            "permutation_map", defaultMap((ShapedType) types.get(basePosition), vector));
      }
    } catch (MlirException e) {
      throw e.orAt(in.locationAt(start));
    }
    if (!(state.property("permutation_map") instanceof AffineMapAttr map)) {
      throw in.errorAt(start, "the permutation_map must be an affine map");
    }
    if (state.property("in_bounds") == null) {
      state.setProperty("in_bounds", Collections.nCopies(map.value().resultCount(), false));
    }
    return types;
  }

  /** The value of the mask, whose type follows from the vector's and the map. */
  static @Nullable Value resolveMask(
      OpParser in, OpState state, @Nullable ValueName mask, Type vector) {
    return mask == null
        ? null
        : in.resolve(
            mask,
            maskType(
                (VectorType) vector,
                ((AffineMapAttr) requireNonNull(state.property("permutation_map"))).value()));
  }

  /** Writes the mask and the attributes. */
  final void printTail(OpPrinter out) {
    Value mask = mask();
    if (mask != null) {
      out.print(", ").print(mask);
    }
    out.printAttributes(
            this,
            "operandSegmentSizes",
            permutationMap().isMinorIdentity() ? "permutation_map" : "",
            inBounds().contains(true) ? "" : "in_bounds")
        .print(" : ");
  }

  @Override
  protected void verifySelf() {
    ShapedType base = baseType();
    AffineMap map = permutationMap();
    ShapeChecks.verifyIndexCount(this, base, indices().size());
    int rank = vectorType().rank() - Vector.rankOf(base.elementType());
    if (map.symbolCount() != 0
        || map.dimCount() != base.rank()
        || map.resultCount() != rank
        || !isProjection(map)) {
      throw error(
          "its permutation_map must go from the dimensions of %s to those of %s, giving each a different dimension or 0",
          base, vectorType());
    }
    long unit = Vector.rowBits(base.elementType());
    if (unit != 0 && Vector.rowBits(vectorType()) % unit != 0) {
      throw error("a row of %s is not a whole number of the elements of %s", vectorType(), base);
    }
    if (inBounds().size() != rank) {
      throw error("in_bounds needs %s entries, not %s", rank, inBounds().size());
    }
    Value mask = mask();
    if (mask != null && base.elementType() instanceof VectorType) {
      throw error("it cannot have a mask, as the elements of %s are vectors", base);
    }
    if (mask != null && mask.type() != expectedMaskType()) {
      throw error("its mask must have type %s, not %s", expectedMaskType(), mask.type());
    }
  }

  private static boolean isProjection(AffineMap map) {
    BitSet seen = new BitSet();
    for (int i = 0; i < map.resultCount(); i++) {
      if (map.result(i) instanceof AffineExpr.Dim dim && !seen.get(dim.position())) {
        seen.set(dim.position());
      } else if (!map.result(i).isConstant(0)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether another transfer moves the same type of vector by the same map, at the same indices.
   */
  public final boolean hasSamePlace(TransferOp other) {
    return vectorType() == other.vectorType()
        && indices().equals(other.indices())
        && permutationMap().equals(other.permutationMap());
  }

  /**
   * Whether constant indices show that another transfer of the same type of vector touches other
   * elements.
   */
  public final boolean isApartFrom(TransferOp other) {
    if (vectorType() != other.vectorType()
        || indices().size() != other.indices().size()
        || !movesElements()) {
      return false;
    }
    for (int i = 0; i < indices().size(); i++) {
      Long mine = indices().get(i).constantLong();
      Long theirs = other.indices().get(i).constantLong();
      if (mine != null && theirs != null && !mine.equals(theirs)) {
        Extent first = (mine < theirs ? this : other).reachAlong(i);
        if (!first.scalable() && Math.abs(mine - theirs) >= first.size()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the vector has the scalars of the base, and does not reinterpret its bits. */
  private boolean movesElements() {
    return vectorType().elementType() == baseType().elementType().elementOrSelf();
  }

  /** in_bounds = false → true, where constants show it */
  @Fold
  boolean proveInBounds() {
    List<Boolean> stated = inBounds();
    if (!stated.contains(false) || !movesElements()) {
      return false;
    }
    List<Boolean> known = new ArrayList<>(stated);
    boolean all = true;
    for (int i = 0; i < known.size(); i++) {
      if (baseDimension(i) >= 0) {
        known.set(i, stated.get(i) || fits(i));
        all &= known.get(i);
      }
    }
    if (all) {
      Collections.fill(known, true);
    }
    if (known.equals(stated)) {
      return false;
    }
    setInBounds(known);
    return true;
  }

  private boolean fits(int dimension) {
    int along = baseDimension(dimension);
    Long start = indices().get(along).constantLong();
    return start != null
        && start >= 0
        && !baseType().isDynamic(along)
        && !vectorType().isScalable(dimension)
        && start <= baseType().size(along) - vectorType().size(dimension);
  }

  /** transfer(mask all) → transfer */
  @Fold
  boolean dropFullMask() {
    Value mask = mask();
    if (mask == null || MaskState.of(mask) != MaskState.ALL) {
      return false;
    }
    operandListField(MASK_FIELD).assign(List.of());
    return true;
  }

  /** transfer(cast(m)) → transfer(m) */
  @Fold
  boolean skipCast() {
    return CastOp.skip(baseUse());
  }
}
