package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.Location;

/** An SSA value: the result of an op, or the argument of a block. */
public abstract sealed class Value implements FoldResult
    permits OpResult, BlockArgument, Placeholder {
  Type type;
  @Nullable Use firstUse;
  boolean erased;
  private int slot;

  Value(Type type) {
    this.type = type;
  }

  /** The value's type. */
  public final Type type() {
    return type;
  }

  /** Changes the type, and nothing else. */
  public final void setType(Type type) {
    this.type = type;
  }

  /** The context of the value's type. */
  public final Context context() {
    return type.context;
  }

  /** The op that this is a result of, or null for a block argument. */
  public final @Nullable Operation definingOp() {
    return this instanceof OpResult result ? result.owner() : null;
  }

  /** The block that defines this value. */
  public abstract Block parentBlock();

  /** Where the value comes from in the source. */
  public abstract Location location();

  @Override
  public @Nullable Attribute constant() {
    return null;
  }

  /** The head of the list of uses, which {@link Use#next()} continues. The newest is first. */
  public final @Nullable Use firstUse() {
    return firstUse;
  }

  /** Whether any op uses this value. */
  public final boolean isUsed() {
    return firstUse != null;
  }

  /** Whether this is exactly one operand of one op. */
  public final boolean hasOneUse() {
    return firstUse != null && firstUse.next == null;
  }

  /** A copy of the list of uses, so they can be changed while it is read. */
  public final List<Use> uses() {
    List<Use> uses = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      uses.add(use);
    }
    return uses;
  }

  /** The op of each use. */
  public final List<Operation> users() {
    List<Operation> users = new ArrayList<>();
    for (Use use = firstUse; use != null; use = use.next) {
      users.add(use.owner());
    }
    return users;
  }

  /** Makes every use of this value a use of another. A pattern asks its rewriter instead. */
  public final void replaceUsesWith(Value replacement) {
    while (firstUse != null && replacement != this) {
      firstUse.set(replacement);
    }
  }

  /**
   * A number that an algorithm may keep here instead of in a map. Only code that is free to change
   * the IR may use it, and it means nothing once other such code has run.
   */
  public final int slot() {
    return slot;
  }

  /** Sets {@link #slot()}. */
  public final void setSlot(int slot) {
    this.slot = slot;
  }

  /** Whether two lists are equally long and have the same type at each position. */
  public static boolean haveSameTypes(List<? extends Value> a, List<? extends Value> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = a.get(i).type() == b.get(i).type();
    }
    return same;
  }

  /** Whether the values have these types, one each. */
  public static boolean haveTypes(List<? extends Value> values, List<? extends Type> types) {
    boolean same = values.size() == types.size();
    for (int i = 0; same && i < types.size(); i++) {
      same = values.get(i).type() == types.get(i);
    }
    return same;
  }

  /** The type of each value. */
  public static List<Type> typesOf(List<? extends Value> values) {
    Type[] types = new Type[values.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = values.get(i).type();
    }
    return Arrays.asList(types);
  }

  /** Whether its op was destroyed, or it is an argument that was erased. */
  public final boolean isErased() {
    return erased;
  }
}
