package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RecursivelySpeculatable;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A nest of loops whose iterations may run in any order, and whose yielded values are reduced. */
@Op(value = "affine.parallel", implicitTerminator = "affine.yield")
public abstract class AffineParallelOp extends Operation
    implements SingleBlock,
        AutomaticAllocationScope,
        RecursivelySpeculatable,
        RecursiveEffects,
        LoopLike {
  @Property
  public abstract List<AtomicRMWKind> reductions();

  @Property
  public abstract AffineMap lowerBoundsMap();

  /** How many results of the map belong to each loop. */
  @Property(Groups.class)
  public abstract int[] lowerBoundsGroups();

  @Property
  public abstract AffineMap upperBoundsMap();

  @Property(Groups.class)
  public abstract int[] upperBoundsGroups();

  @Property
  public abstract List<Long> steps();

  /** The inputs of the lower bounds' map, then those of the upper bounds'. */
  @Operand(Is.Index.class)
  public abstract OperandRange mapOperands();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region region();

  /** Counts that are stored as a tensor. */
  static final class Groups extends AttributeKind<int[]> {
    Groups() {
      super("dense elements of type i32");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof DenseElementsAttr dense
          && dense.elementType().isSignlessInteger(32)
          && dense.type().elementCount() <= Short.MAX_VALUE;
    }

    @Override
    public int[] decode(Attribute stored) {
      DenseElementsAttr dense = (DenseElementsAttr) stored;
      int[] counts = new int[(int) dense.type().elementCount()];
      Arrays.setAll(counts, i -> (int) dense.integerAt(i).longValue());
      return counts;
    }

    @Override
    public Attribute encode(Context context, int[] counts) {
      List<WideInt> values = new ArrayList<>(counts.length);
      for (int count : counts) {
        values.add(WideInt.of(32, count));
      }
      return DenseElementsAttr.ofIntegers(
          RankedTensorType.get(context.i32(), counts.length), values);
    }
  }

  /** The block that repeats. Its arguments are the induction variables. */
  public final Block body() {
    return region().entry();
  }

  /** The lower bound of each loop, which is the greatest of the results. */
  public final List<AffineValueMap> lowerBounds() {
    return split(allLowerBounds(), lowerBoundsGroups());
  }

  /** The upper bound of each loop, which is the least of the results. */
  public final List<AffineValueMap> upperBounds() {
    return split(allUpperBounds(), upperBoundsGroups());
  }

  private AffineValueMap allLowerBounds() {
    return new AffineValueMap(
        lowerBoundsMap(), mapOperands().subList(0, lowerBoundsMap().inputCount()));
  }

  private AffineValueMap allUpperBounds() {
    return new AffineValueMap(
        upperBoundsMap(), mapOperands().subList(lowerBoundsMap().inputCount(), operandCount()));
  }

  private static List<AffineValueMap> split(AffineValueMap all, int[] groups) {
    List<AffineValueMap> bounds = new ArrayList<>();
    int start = 0;
    for (int size : groups) {
      bounds.add(all.withResults(all.map().results().subList(start, start + size)));
      start += size;
    }
    return bounds;
  }

  /**
   * Gives an op that is being made a bound for each loop; the name is {@code lowerBounds}, and then
   * {@code upperBounds}.
   */
  static void addBounds(OpState state, String name, List<AffineValueMap> bounds) {
    int[] groups = new int[bounds.size()];
    for (int i = 0; i < groups.length; i++) {
      groups[i] = bounds.get(i).map().resultCount();
    }
    AffineValueMap all =
        groups.length == 1 && bounds.getFirst().operands().size() <= 1
            ? bounds.getFirst()
            : joined(bounds);
    state
        .addOperands(all.operands())
        .setProperty(name + "Map", all.map())
        .setProperty(name + "Groups", groups);
  }

  private static AffineValueMap joined(List<AffineValueMap> bounds) {
    Inputs inputs = new Inputs();
    List<AffineExpr> results = new ArrayList<>();
    bounds.forEach(bound -> results.addAll(inputs.include(bound)));
    return inputs.finish(results);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    ParallelSyntax.parse(in, state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    ParallelSyntax.print(out, this);
  }

  @Override
  protected void verifySelf() {
    int loops = body().argumentCount();
    int[] lower = lowerBoundsGroups();
    int[] upper = upperBoundsGroups();
    List<Long> steps = steps();
    if (lower.length != loops || upper.length != loops || steps.size() != loops) {
      throw error(
          "it has %s induction variable(s), but %s lower bound(s), %s upper bound(s) and %s step(s)",
          loops, lower.length, upper.length, steps.size());
    }
    for (int i = 0; i < loops; i++) {
      if (!(body().argument(i).type() instanceof IndexType)) {
        throw error("its induction variables must be indices");
      }
      if (steps.get(i) <= 0) {
        throw error("each step must be positive");
      }
    }
    verifyGroups(lowerBoundsMap(), lower);
    verifyGroups(upperBoundsMap(), upper);
    MapSyntax.verifyInputCount(
        this, lowerBoundsMap().inputCount() + upperBoundsMap().inputCount(), operandCount());
    verifyReductions();
  }

  private void verifyReductions() {
    List<AtomicRMWKind> kinds = reductions();
    if (kinds.size() != resultCount()) {
      throw error("it has %s reduction(s) for %s result(s)", kinds.size(), resultCount());
    }
    for (int i = 0; i < kinds.size(); i++) {
      if (!reduces(kinds.get(i), resultAt(i).type())) {
        throw error(
            "\"%s\" cannot reduce values of type %s",
            ParallelSyntax.keyword(kinds.get(i)), resultAt(i).type());
      }
    }
  }

  private void verifyGroups(AffineMap map, int[] groups) {
    long total = 0;
    for (int size : groups) {
      if (size <= 0) {
        throw error("each bound needs at least one result");
      }
      total += size;
    }
    if (total != map.resultCount()) {
      throw error("the groups %s do not add up to the results of %s", Arrays.toString(groups), map);
    }
  }

  private static boolean reduces(AtomicRMWKind kind, Type type) {
    return switch (kind) {
      case ASSIGN -> true;
      case MAXS, MINS -> type instanceof IntegerType integer && !integer.isUnsigned();
      case MAXU, MINU ->
          type.isSignlessInteger() || (type instanceof IntegerType integer && integer.isUnsigned());
      default -> kind.isFloat() ? type instanceof FloatType : type instanceof IntegerType;
    };
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    int split = lowerBoundsMap().inputCount();
    Roles.verify(this, mapOperands().subList(0, split), lowerBoundsMap().dimCount(), findings);
    Roles.verify(
        this, mapOperands().subList(split, operandCount()), upperBoundsMap().dimCount(), findings);
  }

  /** parallel (i) = (0) to (apply g(x)) → parallel (i) = (0) to (g(x)) */
  @Fold
  boolean simplifyBounds() {
    AffineValueMap lower = allLowerBounds().composed();
    AffineValueMap upper = allUpperBounds().composed();
    if (lower.equals(allLowerBounds()) && upper.equals(allUpperBounds())) {
      return false;
    }
    setAttribute("lowerBoundsMap", AffineMapAttr.get(context(), lower.map()));
    setAttribute("upperBoundsMap", AffineMapAttr.get(context(), upper.map()));
    setAllOperands(Joined.of(lower.operands(), upper.operands()));
    return true;
  }
}
