package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SameVariadicOperandSize;
import org.mlir4j.ir.trait.SameVariadicResultSize;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.trait.SizedResultSegments;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;
import org.mlir4j.schema.format.TypeRule;

/**
 * Describes an op, for {@link Catalog#define(OpDeclaration)}. The processor writes these calls for
 * an annotated class, and each means what the annotation of the same name does.
 *
 * {@snippet :
 * context.catalog().define(new OpDeclaration("toy.neg")
 *     .operand("input", Arity.ONE, new Is.FloatLike())
 *     .result("result", Arity.ONE, new Is.FloatLike())
 *     .trait(Pure.class).trait(SameOperandsAndResultType.class)
 *     .format("$input attr-dict `:` type($result)"));
 * }
 */
public final class OpDeclaration extends Declaration<OpDeclaration> {
  final List<Class<?>> traits = new ArrayList<>();
  final List<TypeRule> typeRules = new ArrayList<>();
  final List<RegionField> regions = new ArrayList<>();
  final List<String> parents = new ArrayList<>();
  final Map<Class<?>, List<Object>> attachments = new HashMap<>(0);
  @Nullable Operation prototype;

  @Nullable String implicitTerminator;
  String defaultDialect = "";
  boolean inferredByClass;
  @Nullable Function<Operation, List<Type>> inference;
  @Nullable BiConsumer<OpParser, OpState> parser;
  @Nullable BiConsumer<OpPrinter, Operation> printer;
  private final Map<Field, Draft> values = new HashMap<>();

  /** From the name of a property of group sizes to that of its operand field. */
  private final Map<String, String> lateProperties = new LinkedHashMap<>(0);

  private static final class Draft {
    final TypeConstraint constraint;
    final List<Effect> effects = new ArrayList<>(0);
    @Nullable TypeFunction function;
    @Nullable String label;
    int groupSizesProperty = -1;

    Draft(TypeConstraint constraint) {
      this.constraint = constraint;
    }
  }

  /** Starts the declaration of the op with this full name. */
  public OpDeclaration(String name) {
    super(name);
  }

  @Override
  OpDeclaration self() {
    return this;
  }

  /** Gives the op a class, by a blank instance of it. */
  public OpDeclaration prototype(Operation blank) {
    prototype = blank;
    return this;
  }

  /** Adds a trait or an interface, and those it extends. */
  public OpDeclaration trait(Class<? extends Trait> trait) {
    if (trait != Trait.class && !traits.contains(trait)) {
      traits.add(trait);
      for (Class<?> parent : trait.getInterfaces()) {
        if (Trait.class.isAssignableFrom(parent)) {
          trait(parent.asSubclass(Trait.class));
        }
      }
    }
    return this;
  }

  /** Adds an operand field. */
  public OpDeclaration operand(String fieldName, Arity arity, TypeConstraint constraint) {
    values.put(add(Role.OPERAND, fieldName, arity), new Draft(constraint));
    return this;
  }

  /** Adds a field of operand groups, and the property that holds their sizes. */
  public OpDeclaration operandGroups(
      String fieldName, TypeConstraint constraint, String sizesName) {
    operand(fieldName, Arity.GROUPS, constraint);
    lateProperties.put(sizesName, fieldName);
    return this;
  }

  /** Adds a result field. */
  public OpDeclaration result(String fieldName, Arity arity, TypeConstraint constraint) {
    values.put(add(Role.RESULT, fieldName, arity), new Draft(constraint));
    return this;
  }

  /** Adds a region field. */
  public OpDeclaration region(String fieldName, Arity arity, int minBlocks, int maxBlocks) {
    regions.add(new RegionField(add(Role.REGION, fieldName, arity), minBlocks, maxBlocks));
    return this;
  }

  /** Adds a successor field. */
  public OpDeclaration successor(String fieldName, Arity arity) {
    add(Role.SUCCESSOR, fieldName, arity);
    return this;
  }

  /** States what the op does to the memory behind an operand or a result. */
  public OpDeclaration effect(String fieldName, Effect effect) {
    draft(fieldName).effects.add(effect);
    return this;
  }

  /** Sets the name that the printer gives a result. */
  public OpDeclaration label(String fieldName, String label) {
    draft(fieldName).label = label;
    return this;
  }

  /** States that two fields have one type. */
  public OpDeclaration typeOf(String target, String source) {
    typeRules.add(new TypeRule(field(target), field(source), true));
    return this;
  }

  /** States that the target's type is a function of the source's. */
  public OpDeclaration typeOf(String target, String source, TypeFunction function) {
    draft(target).function = function;
    typeRules.add(new TypeRule(field(target), field(source), false));
    return this;
  }

  /** Allows an op of this name as the parent. With none named, any is allowed. */
  public OpDeclaration parent(String opName) {
    parents.add(opName);
    return this;
  }

  /** Names the op that ends each block, which the custom form may leave out. */
  public OpDeclaration implicitTerminator(String opName) {
    implicitTerminator = opName;
    return trait(SingleBlock.class);
  }

  /** Names the dialect whose prefix the custom form leaves out directly inside the op. */
  public OpDeclaration defaultDialect(String dialect) {
    defaultDialect = dialect;
    return this;
  }

  /** States that the op's class overrides {@code inferResultTypes}. */
  public OpDeclaration inferredByClass() {
    inferredByClass = true;
    return this;
  }

  /** Sets how an op without a class finds its result types. */
  public OpDeclaration inference(Function<Operation, List<Type>> function) {
    inference = function;
    return this;
  }

  /** Supplies a {@code custom<Name>} of the format. */
  public OpDeclaration directive(String directiveName, Directive directive) {
    directives.put(directiveName, directive);
    return this;
  }

  /** Sets a hand-written parser. */
  public OpDeclaration parser(BiConsumer<OpParser, OpState> function) {
    parser = function;
    return this;
  }

  /** Sets the hand-written printer of an op without a class. */
  public OpDeclaration printer(BiConsumer<OpPrinter, Operation> function) {
    printer = function;
    return this;
  }

  /**
   * Adds a {@link Folder}, an {@link OpCheck}, a pattern, or anything else that is looked up by
   * class.
   */
  public <T> OpDeclaration attach(Class<T> role, T rule) {
    attachments.computeIfAbsent(role, _ -> new ArrayList<>()).add(rule);
    return this;
  }

  /** Implements an interface for the op. */
  public <T extends Trait> OpDeclaration adapt(Class<T> trait, Function<Operation, T> adapter) {
    attachments.put(trait, List.of((OpAdapter) adapter::apply));
    return trait(trait);
  }

  private Draft draft(String fieldName) {
    return requireNonNull(values.get(field(fieldName)), "not an operand or a result");
  }

  /**
   * Adds the properties that record sizes, after all declared ones so that those keep their places.
   */
  void addSizeProperties() {
    for (Map.Entry<String, String> late : lateProperties.entrySet()) {
      draft(late.getValue()).groupSizesProperty = sizesProperty(late.getKey());
    }
  }

  Layout layout(Role role) {
    List<Field> members = fields(role);
    boolean several = Layout.variadicCount(members) > 1;
    boolean recorded =
        role == Role.OPERAND
            ? traits.contains(SizedOperandSegments.class)
                || (several && !traits.contains(SameVariadicOperandSize.class))
            : role == Role.RESULT
                && (traits.contains(SizedResultSegments.class)
                    || (several && !traits.contains(SameVariadicResultSize.class)));
    return new Layout(
        members,
        !recorded
            ? -1
            : sizesProperty(role == Role.OPERAND ? "operandSegmentSizes" : "resultSegmentSizes"));
  }

  private int sizesProperty(String propertyName) {
    if (Field.find(fields, propertyName) == null) {
      property(propertyName, new As.I32Array());
    }
    return field(propertyName).index();
  }

  List<ValueField> valueFields(Role role) {
    List<ValueField> found = new ArrayList<>();
    for (Field field : fields(role)) {
      Draft draft = draft(field.name());
      found.add(
          new ValueField(
              field,
              draft.constraint,
              draft.function,
              draft.effects,
              draft.label,
              draft.groupSizesProperty));
    }
    return List.copyOf(found);
  }
}
