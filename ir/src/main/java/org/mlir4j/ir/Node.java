package org.mlir4j.ir;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * The structure of an {@link Operation}: its operands, results, regions and successors, and its
 * place in a block. The names leave words such as {@code operands} free for ops' own fields.
 */
public abstract sealed class Node permits Attributed {
  private static final Use[] NO_USES = {};
  private static final Use[] ERASED = {};
  private static final OpResult[] NO_RESULTS = {};
  private static final Region[] NO_REGIONS = {};
  private static final Edge[] NO_EDGES = {};

  /** What most ops do not have. */
  static final class Extras {
    // Shared by the ops that have nothing here.
    static final Extras NO_RESULT = new Extras(0);
    static final Extras ONE_RESULT = new Extras(1);

    int resultCount;

    OpResult[] results = NO_RESULTS;
    Region[] regions = NO_REGIONS;
    Edge[] edges = NO_EDGES;
    @Nullable DictionaryAttr discardable;
    @Nullable Attribute opaqueProperties;

    private Extras(int resultCount) {
      this.resultCount = resultCount;
    }

    boolean isShared() {
      return this == NO_RESULT || this == ONE_RESULT;
    }
  }

  @SuppressWarnings("NullAway.Init") // Set right after the blank op is made.
  OpDefinition definition;

  @Nullable Block block;
  @Nullable Operation previous;
  @Nullable Operation next;
  int order;
  Extras extras = Extras.NO_RESULT;
  private Use[] uses = NO_USES;
  private @Nullable OpResult firstResult;

  Node() {}

  /** This op. Traits use it to reach the op they describe. */
  public final Operation op() {
    return (Operation) this;
  }

  /** What kind of op this is. */
  public final OpDefinition definition() {
    return definition;
  }

  /** The full name, such as {@code arith.addi}. */
  public final String opName() {
    return definition.name();
  }

  /** The context that the op belongs to. */
  public final Context context() {
    return definition.context();
  }

  final Extras ownExtras() {
    if (extras.isShared()) {
      extras = new Extras(extras.resultCount);
    }
    return extras;
  }

  // Small enough for C1 to inline, as are the accessors built on it.
  final Use[] uses() {
    return uses != ERASED ? uses : refuseErased();
  }

  private Use[] refuseErased() {
    throw new IllegalStateException("'" + opName() + "' was erased");
  }

  /** How many operands there are. */
  public final int operandCount() {
    return uses().length;
  }

  /** One operand. */
  public final Value operandAt(int index) {
    return uses()[index].value;
  }

  /** The use behind one operand. */
  public final Use useAt(int index) {
    return uses()[index];
  }

  /** Every operand. */
  public final OperandRange allOperands() {
    return new OperandRange(op(), 0, operandCount(), -1, -1);
  }

  /** The type of each operand. */
  public final List<Type> operandTypes() {
    return allOperands().types();
  }

  /** Replaces the operands. To resize one field among several, use {@link OperandRange#assign}. */
  public final void setAllOperands(List<? extends Value> values) {
    Use[] old = uses();
    if (old.length == values.size()) {
      Value[] replacements = values.toArray(new Value[0]);
      for (int i = 0; i < old.length; i++) {
        if (old[i].value != replacements[i]) {
          old[i].set(replacements[i]);
        }
      }
      return;
    }
    Use[] fresh = new Use[values.size()];
    for (int i = 0; i < fresh.length; i++) {
      fresh[i] = new Use(op(), i, values.get(i));
    }
    for (Use use : old) {
      use.unlink();
    }
    uses = fresh;
  }

  final void initializeOperands(Value[] values, int count) {
    if (count > 0) {
      Use[] fresh = new Use[count];
      for (int i = 0; i < count; i++) {
        fresh[i] = new Use(op(), i, values[i]);
      }
      uses = fresh;
    }
  }

  final void initializeResults(Type[] types, int count) {
    if (count == 0) {
      return;
    }
    firstResult = new OpResult(op(), 0, types[0]);
    if (count == 1 && extras == Extras.NO_RESULT) {
      extras = Extras.ONE_RESULT;
    } else {
      ownExtras().resultCount = count;
    }
    if (count > 1) {
      OpResult[] all = new OpResult[count];
      all[0] = requireNonNull(firstResult);
      for (int i = 1; i < count; i++) {
        all[i] = new OpResult(op(), i, types[i]);
      }
      ownExtras().results = all;
    }
  }

  final void initializeRegions(List<Region> regions) {
    Region[] own = new Region[regions.size()];
    for (int i = 0; i < own.length; i++) {
      own[i] = regions.get(i);
      own[i].owner = op();
      own[i].index = i;
    }
    ownExtras().regions = own;
  }

  final void initializeSuccessors(List<Block> successors) {
    Edge[] edges = new Edge[successors.size()];
    for (int i = 0; i < edges.length; i++) {
      edges[i] = new Edge(op(), i, successors.get(i));
    }
    ownExtras().edges = edges;
  }

  /** How many results there are. */
  public final int resultCount() {
    return extras.resultCount;
  }

  /** One result. */
  public final OpResult resultAt(int index) {
    return index == 0 && firstResult != null ? firstResult : extras.results[index];
  }

  /** Every result. */
  public final List<Value> allResults() {
    return firstResult == null
        ? List.of()
        : resultCount() == 1
            ? List.of(firstResult)
            : new ArraySlice<>(extras.results, 0, resultCount());
  }

  /** The type of each result. */
  public final List<Type> resultTypes() {
    return firstResult == null
        ? List.of()
        : resultCount() == 1 ? List.of(firstResult.type()) : Value.typesOf(allResults());
  }

  /** Whether any result is used. */
  public final boolean isUsed() {
    for (int i = resultCount() - 1; i >= 0; i--) {
      if (resultAt(i).firstUse != null) {
        return true;
      }
    }
    return false;
  }

  /** How many regions there are. */
  public final int regionCount() {
    return extras.regions.length;
  }

  /** One region. */
  public final Region regionAt(int index) {
    return extras.regions[index];
  }

  /** Every region. */
  public final List<Region> allRegions() {
    return new ArraySlice<>(extras.regions, 0, regionCount());
  }

  /** How many successors there are. */
  public final int successorCount() {
    return extras.edges.length;
  }

  /** One successor. */
  public final Block successorAt(int index) {
    return extras.edges[index].target();
  }

  /** The edge to one successor. */
  public final Edge edgeAt(int index) {
    return extras.edges[index];
  }

  /** A copy of the list of successors. */
  public final List<Block> allSuccessors() {
    Block[] successors = new Block[successorCount()];
    for (int i = 0; i < successors.length; i++) {
      successors[i] = successorAt(i);
    }
    return Arrays.asList(successors);
  }

  /** Whether the op is in a block. */
  public final boolean isAttached() {
    return block != null;
  }

  /** The block that holds this op, which must be in one. */
  public final Block parentBlock() {
    if (block == null) {
      throw new IllegalStateException(
          "'" + opName() + (isErased() ? "' was erased" : "' is in no block"));
    }
    return block;
  }

  /** The region that holds this op, which must be in one. */
  public final Region parentRegion() {
    return parentBlock().parentRegion();
  }

  /** The op that directly holds this one, if any. */
  public final @Nullable Operation parentOp() {
    return block == null ? null : block.parentOp();
  }

  /** The op after this one in its block. */
  public final @Nullable Operation nextOp() {
    return next;
  }

  /** The op before this one in its block. */
  public final @Nullable Operation previousOp() {
    return previous;
  }

  /** Whether the other op is this one or lies inside it. */
  public final boolean holds(Operation other) {
    Operation ancestor = other;
    while (ancestor != null && ancestor != this) {
      ancestor = ancestor.parentOp();
    }
    return ancestor != null;
  }

  /** Whether this op comes before another of the same block. */
  public final boolean isBefore(Operation other) {
    return parentBlock().isBefore(op(), other);
  }

  /** Takes the op out of its block, keeping its operands and contents. */
  public final void detach() {
    if (block != null) {
      block.remove(op());
    }
  }

  /** Moves the op to just before another. */
  public final void moveBefore(Operation anchor) {
    if (anchor != this) {
      detach();
      anchor.parentBlock().insertBefore(anchor, op());
    }
  }

  /** Moves the op to the end of a block. */
  public final void moveToEnd(Block target) {
    detach();
    target.append(op());
  }

  /**
   * Destroys the op and all inside it. Its results must be unused. A pattern asks its rewriter
   * instead.
   */
  public final void erase() {
    Eraser.erase(op());
  }

  /** Whether the op was destroyed. Reading its operands or using its results then throws. */
  public final boolean isErased() {
    return uses == ERASED;
  }

  final void release() {
    for (Use use : uses()) {
      use.unlink();
    }
    for (Edge edge : extras.edges) {
      edge.unlink();
    }
    for (int i = resultCount() - 1; i >= 0; i--) {
      resultAt(i).erased = true;
    }
    uses = ERASED;
  }
}
