package org.mlir4j.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.Op;

/**
 * An operation. A dialect declares each kind as an abstract subclass with {@link Op}, and overrides
 * the hooks here. Ask for traits with {@link #has} and {@link #as}, never with {@code instanceof}:
 * an op that was defined at run time has no class of its own.
 */
public abstract non-sealed class Operation extends Attributed {
  /** A {@link Location}, or the {@link SourceFile} that {@link #offset} points into. */
  @SuppressWarnings("NullAway.Init") // Set right after the blank op is made.
  Object origin;

  int offset;
  private int slot;

  /**
   * For generated subclasses. Ops are made by their dialect's factories or from an {@link OpState}.
   */
  protected Operation() {}

  /** A new, empty object of the same class. The processor writes it. */
  protected abstract Operation blank();

  /**
   * Hook: throws an {@link #error} unless the op is valid. Its fields' constraints already hold.
   */
  protected void verifySelf() {}

  /**
   * Hook: called after {@link #verifySelf}, for rules that follow operands back through the ops
   * that define them.
   */
  protected void verifyOrigins(Findings findings) {}

  /** Hook: as {@link #verifySelf}, but called once the ops inside are known to be valid. */
  protected void verifyRegions() {}

  /**
   * Hook: the result types that follow from the operands and properties. Factories and formats can
   * then leave them out. It may be called before the op has results or has been verified.
   */
  protected @Nullable List<Type> inferResultTypes() {
    return definition.inferResultTypes(this);
  }

  /** The result types that follow from the operands and properties, or null if none do. */
  public final @Nullable List<Type> impliedResultTypes() {
    return inferResultTypes();
  }

  /**
   * Hook: fills in the parts that follow from the op's fields, such as an implied body. It is
   * called for an op with regions that a factory makes, and when {@link OpState#complete} asks.
   */
  protected void completeSelf() {}

  /** Hook: writes what follows the op's name. Override it to go with a hand-written parser. */
  public void printSyntax(OpPrinter printer) {
    definition.printSyntax(printer, this);
  }

  /**
   * Hook: the name that the printer gives a result, or null for a number. A constant's depends only
   * on its value and type.
   */
  public @Nullable String resultLabel(int index) {
    return definition.resultLabel(this, index);
  }

  /**
   * Hook: the name that the printer gives an argument of one of the op's blocks, or null for the
   * usual one.
   */
  public @Nullable String argumentLabel(BlockArgument argument) {
    return null;
  }

  /** Whether the op has a trait or an interface. */
  public final boolean has(Class<? extends Trait> trait) {
    return definition.has(trait);
  }

  /** The op seen through an interface that it {@link #has}. */
  public final <T extends Trait> T as(Class<T> trait) {
    T view = tryAs(trait);
    if (view == null) {
      throw new IllegalStateException("'" + opName() + "' is not " + trait.getSimpleName());
    }
    return view;
  }

  /** The op seen through an interface, or null if it does not have it. */
  public final <T extends Trait> @Nullable T tryAs(Class<T> trait) {
    return trait.isInstance(this) ? trait.cast(this) : definition.adapt(this, trait);
  }

  /** The nearest op around this one that has the trait. */
  public final @Nullable Operation ancestorWith(Class<? extends Trait> trait) {
    Operation ancestor = parentOp();
    while (ancestor != null && !ancestor.has(trait)) {
      ancestor = ancestor.parentOp();
    }
    return ancestor;
  }

  /** The nearest op of this class around this one. */
  public final <T extends Operation> @Nullable T ancestor(Class<T> kind) {
    Operation ancestor = parentOp();
    while (ancestor != null && !kind.isInstance(ancestor)) {
      ancestor = ancestor.parentOp();
    }
    return kind.cast(ancestor);
  }

  /** Where the op comes from in the source. */
  public final Location location() {
    return origin instanceof SourceFile source
        ? FileLocation.at(context(), source, offset)
        : (Location) origin;
  }

  /** Whether {@link #location()} is a place in a file. Unlike that, this never allocates. */
  public final boolean hasFileLocation() {
    return origin instanceof SourceFile || origin instanceof FileLocation;
  }

  /** Sets {@link #location()}. */
  public final void setLocation(Location location) {
    origin = location;
  }

  /** An error about this op, to be thrown. Each {@code %s} in the format stands for an argument. */
  public final MlirException error(String format, @Nullable Object... arguments) {
    return MlirException.at(
        location(),
        "'%s': %s",
        opName(),
        MlirException.of(format, arguments).diagnostic().message());
  }

  /**
   * Checks the op and everything inside it, and throws an {@link MlirException} at the first fault.
   */
  public final void verify() {
    Verifier.verify(this);
  }

  /**
   * Visits this op and all inside it, each before the ops it holds. Erase none but those inside the
   * current one.
   */
  public final void walk(Consumer<Operation> visitor) {
    for (Operation op = this; op != null; op = Walk.next(op, this)) {
      visitor.accept(op);
    }
  }

  /**
   * Visits this op and all inside it, each after the ops it holds. The visitor may erase the
   * current op.
   */
  public final void walkPostOrder(Consumer<Operation> visitor) {
    for (Operation op = Walk.firstPostOrder(this), following; op != null; op = following) {
      following = Walk.nextPostOrder(op, this);
      visitor.accept(op);
    }
  }

  /** The ops of a class among this one and all inside it, each before the ops it holds. */
  public final <T extends Operation> List<T> findAll(Class<T> kind) {
    List<T> found = new ArrayList<>();
    for (Operation op = this; op != null; op = Walk.next(op, this)) {
      if (kind.isInstance(op)) {
        found.add(kind.cast(op));
      }
    }
    return found;
  }

  /** A deep copy, in no block. */
  public final Operation deepCopy() {
    return new Cloner().clone(this);
  }

  /** A copy in no block, with other operands and result types, and with empty regions. */
  public final Operation copyWith(
      List<? extends Value> operands, List<? extends Type> resultTypes) {
    Operation copy = shell(resultTypes, allSuccessors());
    copy.setAllOperands(operands);
    return copy;
  }

  /** A copy without operands, and with empty regions. */
  final Operation shell(List<? extends Type> resultTypes, List<Block> successors) {
    Operation copy = blank();
    copy.definition = definition;
    copy.origin = origin;
    copy.offset = offset;
    copy.properties = properties;
    Type[] types = new Type[resultTypes.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = resultTypes.get(i);
    }
    copy.initializeResults(types, types.length);
    if (!extras.isShared()) {
      List<Region> regions = new ArrayList<>(regionCount());
      for (int i = 0; i < regionCount(); i++) {
        regions.add(new Region());
      }
      copy.initializeRegions(regions);
      copy.initializeSuccessors(successors);
      copy.extras.discardable = extras.discardable;
      copy.extras.opaqueProperties = extras.opaqueProperties;
    }
    return copy;
  }

  /** As {@link Value#slot()}. */
  public final int slot() {
    return slot;
  }

  /** Sets {@link #slot()}. */
  public final void setSlot(int slot) {
    this.slot = slot;
  }

  /** The op as text; in generic form if it is not valid. */
  @Override
  public final String toString() {
    return isErased()
        ? "<erased " + opName() + ">"
        : new FilePrinter(PrintOptions.DEFAULT).print(this).toString();
  }

  /** The operands of the field at a position in the definition. */
  public final OperandRange operandListField(int field) {
    Layout layout = definition.operandLayout();
    int total = operandCount();
    return new OperandRange(
        this, layout.start(this, total, field), layout.length(this, total, field), field, -1);
  }

  /** The groups of operands of the field at a position in the definition. */
  public final List<OperandRange> operandGroupsField(int field) {
    DenseArrayAttr sizes =
        (DenseArrayAttr)
            requireNonNull(properties[definition.operands().get(field).groupSizesProperty()]);
    int[] starts = new int[sizes.size() + 1];
    starts[0] = operandListField(field).start();
    List<OperandRange> groups = new ArrayList<>();
    for (int i = 0; i < sizes.size(); i++) {
      groups.add(new OperandRange(this, starts[i], (int) sizes.get(i), field, i));
      starts[i + 1] = starts[i] + (int) sizes.get(i);
    }
    return groups;
  }

  /** One of the {@link #operandGroupsField groups}, without making the others. */
  public final OperandRange operandGroupField(int field, int group) {
    DenseArrayAttr sizes =
        (DenseArrayAttr)
            requireNonNull(properties[definition.operands().get(field).groupSizesProperty()]);
    if (group >= sizes.size()) {
      throw error("it has too few groups in '%s'", definition.operands().get(field).name());
    }
    int start = operandListField(field).start() + (int) sizes.sumBefore(group);
    return new OperandRange(this, start, (int) sizes.get(group), field, group);
  }

  /** The results of the field at a position in the definition. */
  public final List<Value> resultListField(int field) {
    return definition.resultLayout().slice(this, allResults(), field);
  }

  /** The regions of the field at a position in the definition. */
  public final List<Region> regionListField(int field) {
    return definition.regionLayout().slice(this, allRegions(), field);
  }

  /** The successors of the field at a position in the definition. */
  public final List<Block> successorListField(int field) {
    return definition.successorLayout().slice(this, allSuccessors(), field);
  }

  /** For generated accessors. */
  protected final Value operandField(int field) {
    Use[] all = uses();
    return all[definition.operandLayout().start(this, all.length, field)].value;
  }

  /** For generated accessors. */
  protected final @Nullable Value optionalOperandField(int field) {
    return definition.operandLayout().length(this, operandCount(), field) == 0
        ? null
        : operandField(field);
  }

  /** For generated accessors. */
  protected final Value resultField(int field) {
    return resultAt(definition.resultLayout().start(this, resultCount(), field));
  }

  /** For generated accessors. */
  protected final @Nullable Value optionalResultField(int field) {
    return resultListField(field).isEmpty() ? null : resultField(field);
  }

  /** For generated accessors. */
  protected final Region regionField(int field) {
    return regionAt(definition.regionLayout().start(this, regionCount(), field));
  }

  /** For generated accessors. */
  protected final Block successorField(int field) {
    return successorAt(definition.successorLayout().start(this, successorCount(), field));
  }

  /** For generated accessors. */
  @SuppressWarnings("TypeParameterUnusedInFormals")
  protected final <T> @Nullable T propertyField(int field) {
    return definition.propertyAt(field).decode(properties[field]);
  }

  /** For generated setters. */
  protected final void setPropertyField(int field, @Nullable Object value) {
    setPropertyAt(field, definition.propertyAt(field).encode(value));
  }
}
