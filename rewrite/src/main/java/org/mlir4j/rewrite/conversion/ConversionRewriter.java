package org.mlir4j.rewrite.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.rewrite.RewriteListener;
import org.mlir4j.rewrite.Rewriter;

/**
 * The rewriter of a {@link Conversion}. It gives a pattern the converted form of any value, and
 * lets it replace a value by any number of others, of any types.
 */
public final class ConversionRewriter extends Rewriter {
  private final TypeConverter types;
  private final Casts casts;
  private final List<Operation> made;
  // Neighbouring values mostly have one type.
  private @Nullable Type lastType;
  private @Nullable List<Type> lastConverted;

  ConversionRewriter(
      Context context,
      RewriteListener listener,
      TypeConverter types,
      Casts casts,
      List<Operation> made) {
    super(context, listener);
    this.types = types;
    this.casts = casts;
    this.made = made;
  }

  /** What becomes of types. */
  public TypeConverter types() {
    return types;
  }

  /** Whether the type of each value converts to exactly one. */
  boolean areOneToOne(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      List<Type> converted = typesFor(values.get(i).type());
      if (converted == null || converted.size() != 1) {
        return false;
      }
    }
    return true;
  }

  /** Converts the types of values that {@link #areOneToOne} in place. */
  void retypeInPlace(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      casts.retype(values.get(i), requireNonNull(typesFor(values.get(i).type())).get(0));
    }
  }

  private @Nullable List<Type> typesFor(Type type) {
    if (type != lastType) {
      lastConverted = types.convertMany(type);
      lastType = type;
    }
    return lastConverted;
  }

  /**
   * Declines unless each operand has a conversion. Casts are made here, so that their order does
   * not depend on the pattern.
   */
  boolean prepareOperands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      Value operand = op.operandAt(i);
      List<Type> wanted = typesFor(operand.type());
      if (wanted == null) {
        return decline("the type " + operand.type() + " of operand " + i + " has no conversion");
      }
      if ((wanted.size() != 1 || wanted.get(0) != operand.type())
          && casts.undone(operand, wanted) == null) {
        casts.toTarget(operand, wanted, this);
      }
    }
    return true;
  }

  /**
   * The one value that stands for this one in converted code. Asking does not count as a change.
   */
  public Value converted(Value value) {
    List<Type> wanted = typesFor(value.type());
    if (wanted == null || wanted.size() != 1) {
      throw MlirException.at(
          location(),
          "a pattern expects %s to convert to one type, but it converts to %s",
          value.type(),
          wanted == null ? "none" : wanted);
    }
    if (wanted.get(0) == value.type()) {
      return value;
    }
    Operation cast = casts.undone(value, wanted);
    return cast != null ? cast.operandAt(0) : casts.toTarget(value, wanted, this).get(0);
  }

  /** The values, none or several, that stand for this one in converted code. */
  public List<Value> convertedMany(Value value) {
    List<Type> wanted = typesFor(value.type());
    if (wanted == null) {
      throw MlirException.at(location(), "the type %s has no conversion", value.type());
    }
    return wanted.size() == 1 && wanted.get(0) == value.type()
        ? List.of(value)
        : List.copyOf(casts.toTarget(value, wanted, this));
  }

  /** What stands for each value, in one list. */
  public List<Value> converted(List<? extends Value> values) {
    List<Value> all = new ArrayList<>(values.size());
    for (int i = 0; i < values.size(); i++) {
      List<Type> wanted = typesFor(values.get(i).type());
      if (wanted != null && wanted.size() == 1) {
        all.add(converted(values.get(i)));
        continue;
      }
      List<Value> parts = convertedMany(values.get(i));
      for (int n = 0; n < parts.size(); n++) {
        all.add(parts.get(n));
      }
    }
    return all;
  }

  /**
   * Whether the type of each value has a conversion. If not, the pattern {@link #decline declines}
   * and says which.
   */
  public boolean canConvert(List<? extends Value> values) {
    for (int i = 0; i < values.size(); i++) {
      if (typesFor(values.get(i).type()) == null) {
        return decline("the type " + values.get(i).type() + " has no conversion");
      }
    }
    return true;
  }

  @Override
  protected void inserted(Operation op) {
    super.inserted(op);
    for (Operation each = op; each != null; each = Walk.next(each, op)) {
      made.add(each);
    }
  }

  /** Makes every use of a value a use of another, whose type may differ. */
  @Override
  public void replaceUses(Value from, Value to) {
    if (from.type() == to.type()) {
      from.replaceUsesWith(to);
    } else {
      replaceUsesWithMany(from, List.of(to));
    }
  }

  /** Makes any number of values stand for one. */
  public void replaceUsesWithMany(Value from, List<? extends Value> to) {
    if (from.isUsed()) {
      from.replaceUsesWith(
          to.size() == 1 && to.get(0).type() == from.type()
              ? to.get(0)
              : casts.toSource(from, to, this));
    }
  }

  /** Replaces each result of an op with any number of values, and erases the op. */
  public boolean replaceWithMany(Operation op, List<? extends List<? extends Value>> replacements) {
    if (replacements.size() != op.resultCount()) {
      throw op.error(
          "its %s results cannot be replaced by %s groups of values",
          op.resultCount(), replacements.size());
    }
    for (int i = 0; i < replacements.size(); i++) {
      replaceUsesWithMany(op.resultAt(i), replacements.get(i));
    }
    return erase(op);
  }

  /**
   * Replaces the results of an op from one list, each with as many values as its type converts to,
   * and erases the op.
   */
  public boolean replaceWithConverted(Operation op, List<? extends Value> replacements) {
    List<Type> expected = types.convertAll(op.resultTypes());
    if (expected == null || expected.size() != replacements.size()) {
      throw op.error("its results do not convert to %s values", replacements.size());
    }
    List<Value> values = List.copyOf(replacements);
    for (int i = 0, start = 0; i < op.resultCount(); i++) {
      int end = start + requireNonNull(typesFor(op.resultAt(i).type())).size();
      replaceUsesWithMany(op.resultAt(i), values.subList(start, end));
      start = end;
    }
    return erase(op);
  }

  /**
   * Erases an op. Its results may still have users, if the conversion goes on to remove them all.
   */
  @Override
  public boolean erase(Operation op) {
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.resultAt(i).isUsed()) {
        casts.orphanUsersOf(op.resultAt(i));
      }
    }
    casts.release(op);
    return super.erase(op);
  }

  /**
   * Converts the types of a block's arguments in place, or declines. The branches to it are their
   * own patterns' to convert.
   */
  public boolean convertArguments(Block block) {
    if (areOneToOne(block.arguments())) {
      retypeInPlace(block.arguments());
      return true;
    }
    if (!canConvert(block.arguments())) {
      return false;
    }
    List<List<Type>> converted = new ArrayList<>(block.argumentCount());
    for (int i = 0; i < block.argumentCount(); i++) {
      converted.add(requireNonNull(typesFor(block.argument(i).type())));
    }
    convertArguments(block, converted, parts -> parts);
    return true;
  }

  /**
   * Converts the types of the arguments of all a region's blocks in place, or declines and changes
   * none.
   */
  public boolean convertArguments(Region region) {
    List<Block> blocks = region.blocks();
    return blocks.stream().allMatch(block -> canConvert(block.arguments()))
        && blocks.stream().allMatch(this::convertArguments);
  }

  /**
   * Puts arguments of the given types, none or several, in the place of each argument of a block.
   *
   * @param assemble is called for each old argument in turn, with its new ones, and gives what
   *     stands for it; what it builds goes to the top of the block
   */
  public void convertArguments(
      Block block,
      List<? extends List<? extends Type>> newTypes,
      UnaryOperator<List<Value>> assemble) {
    List<Value> old = block.arguments();
    if (newTypes.size() != old.size()) {
      throw new IllegalArgumentException(
          "types for " + newTypes.size() + " arguments, but there are " + old.size());
    }
    preserving(() -> {
      insertAtStart(block);
      for (int i = 0; i < old.size(); i++) {
        replaceUsesWithMany(
            old.get(i), assemble.apply(block.addArguments(newTypes.get(i), old.get(i).location())));
      }
    });
    BitSet positions = new BitSet();
    positions.set(0, old.size());
    block.eraseArguments(positions);
  }

  /**
   * Converts a function's type and the arguments of its body in place, or declines. Each new
   * argument and result has the attributes of the old.
   */
  public boolean convertSignature(FunctionLike function) {
    return new Retyping(this, casts).convertSignature(function);
  }

  /**
   * Converts the operands and results of an op, in place or in a copy that replaces it, or
   * declines. The arguments of its regions and successors are converted with it. This is all that
   * most calls, loops, branches and terminators need.
   */
  public boolean retype(Operation op) {
    return retype(op, 0);
  }

  /**
   * As {@link #retype(Operation)}, but the first few operands, such as a condition, stay as they
   * are.
   */
  public boolean retype(Operation op, int keptOperands) {
    return new Retyping(this, casts).retype(op, keptOperands);
  }
}
