package org.mlir4j.ir.definition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Spelling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.OpFormat;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.GraphRegions;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.trait.Trait;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Role;

/**
 * Everything that is known about one kind of op, in one context. The parser, the printer, the
 * verifier and the rewriters all read this, and none has code for a particular op.
 */
public final class OpDefinition {
  private final Context context;
  private final OpDeclaration declaration;
  private final String name;
  private final String dialectName;
  private final byte[] fullSpelling;
  private final byte[] shortSpelling;
  private final int id;
  private final boolean registered;
  private final Layout operandLayout;
  private final Layout resultLayout;
  private final Layout regionLayout;
  private final Layout successorLayout;
  private final List<ValueField> operands;
  private final List<ValueField> results;
  private final List<PropertyField> properties;
  private final PropertyField[] propertyArray;
  private final int[] nameHashes;
  private final @Nullable Attribute[] defaultProperties;
  private final Attachments attachments;
  private final TypeLinks typeLinks;
  private final Conformance conformance;
  private final boolean terminator;
  private final boolean isolated;
  private final boolean constant;
  private final boolean graphRegions;
  private final boolean symbolUser;
  private final boolean symbol;
  private final boolean effectFree;
  private final boolean inference;
  private final boolean labelled;
  private final boolean syntax;
  private final boolean symbolScope;

  // Built on first use. A race builds equal ones, whose fields are final.
  private @Nullable OpFormat format;

  @SuppressWarnings("NullAway") // The parts that are given this read only what is set before them.
  OpDefinition(Context context, OpDeclaration declaration, int id, boolean registered) {
    this.context = context;
    this.declaration = declaration;
    this.id = id;
    this.registered = registered;
    name = declaration.name;
    int dot = name.indexOf('.');
    dialectName = dot < 0 ? name : name.substring(0, dot);
    fullSpelling = name.getBytes(UTF_8);
    shortSpelling =
        dot == name.lastIndexOf('.') ? name.substring(dot + 1).getBytes(UTF_8) : fullSpelling;
    declaration.addSizeProperties();
    operandLayout = declaration.layout(Role.OPERAND);
    resultLayout = declaration.layout(Role.RESULT);
    regionLayout = declaration.layout(Role.REGION);
    successorLayout = declaration.layout(Role.SUCCESSOR);
    operands = declaration.valueFields(Role.OPERAND);
    results = declaration.valueFields(Role.RESULT);
    properties = declaration.properties(context);
    propertyArray = properties.toArray(new PropertyField[0]);
    defaultProperties = new Attribute[properties.size()];
    nameHashes = new int[properties.size()];
    for (int i = 0; i < defaultProperties.length; i++) {
      nameHashes[i] = propertyArray[i].name().hashCode();
      defaultProperties[i] = propertyArray[i].byDefault();
    }
    attachments = new Attachments(context.catalog(), declaration, registered);
    terminator = declaration.traits.contains(Terminator.class);
    isolated = declaration.traits.contains(IsolatedFromAbove.class);
    constant = declaration.traits.contains(ConstantLike.class);
    graphRegions = declaration.traits.contains(GraphRegions.class);
    symbolUser = attachments.has(SymbolUser.class);
    symbol = attachments.has(Symbol.class);
    effectFree = attachments.has(NoMemoryEffect.class);
    inference = declaration.inferredByClass || declaration.inference != null;
    syntax = declaration.format != null || declaration.parser != null;
    symbolScope = declaration.traits.contains(SymbolScope.class);
    boolean anyLabel = false;
    for (ValueField result : results) {
      anyLabel |= result.label() != null;
    }
    labelled = anyLabel;
    typeLinks = new TypeLinks(this, declaration);
    conformance = new Conformance(this, declaration);
  }

  /** The context that this belongs to. */
  public Context context() {
    return context;
  }

  /** The full name. */
  public String name() {
    return name;
  }

  /** The part of the name before the first dot. */
  public String dialectName() {
    return dialectName;
  }

  /** The op's dialect, if the context knows it. */
  public @Nullable Dialect dialect() {
    return dialectName.length() == name.length() ? null : context.catalog().dialect(dialectName);
  }

  /** A small number that no other definition of the context has, to index tables by. */
  public int id() {
    return id;
  }

  /** Whether the op was declared. Of any other, only the name is known. */
  public boolean isRegistered() {
    return registered;
  }

  /** The one-line description. */
  public String summary() {
    return declaration.summary;
  }

  /** The assembly format; null if the op has no custom form, or one that is written by hand. */
  public @Nullable String formatText() {
    return declaration.format;
  }

  /** The traits and interfaces that it declares, without those that other modules attach. */
  public List<Class<?>> traits() {
    return Collections.unmodifiableList(declaration.traits);
  }

  /** The ops that it may stand in; if there are none, any. */
  public List<String> parents() {
    return Collections.unmodifiableList(declaration.parents);
  }

  /** A blank instance of the op's class, if it has one. */
  public @Nullable Operation prototype() {
    return declaration.prototype;
  }

  /** Every field, in the order declared. */
  public List<Field> fields() {
    return Collections.unmodifiableList(declaration.fields);
  }

  /** The operand fields. */
  public List<ValueField> operands() {
    return operands;
  }

  /** The result fields. */
  public List<ValueField> results() {
    return results;
  }

  /** The region fields. */
  public List<RegionField> regions() {
    return Collections.unmodifiableList(declaration.regions);
  }

  /**
   * Whether a region is limited to one block, by a trait or by its field, so that nothing in it may
   * branch.
   */
  public boolean allowsOnlyOneBlock() {
    return has(SingleBlock.class)
        || declaration.regions.stream().anyMatch(field -> field.maxBlocks() == 1);
  }

  /** The properties. */
  public List<PropertyField> properties() {
    return properties;
  }

  /** One property. */
  public PropertyField propertyAt(int index) {
    return propertyArray[index];
  }

  /** The position of a property, or -1. */
  public int propertyIndex(String propertyName) {
    int hash = propertyName.hashCode();
    for (int i = 0; i < nameHashes.length; i++) {
      if (nameHashes[i] == hash && propertyArray[i].name().equals(propertyName)) {
        return i;
      }
    }
    return -1;
  }

  /** The properties of an op that sets none. The array is shared: do not change it. */
  public @Nullable Attribute[] defaultProperties() {
    return defaultProperties;
  }

  /** How operands are divided among fields. */
  public Layout operandLayout() {
    return operandLayout;
  }

  /** How results are divided among fields. */
  public Layout resultLayout() {
    return resultLayout;
  }

  /** How regions are divided among fields. */
  public Layout regionLayout() {
    return regionLayout;
  }

  /** How successors are divided among fields. */
  public Layout successorLayout() {
    return successorLayout;
  }

  /** How the types of its fields follow from each other. */
  public TypeLinks typeLinks() {
    return typeLinks;
  }

  /** The op that ends each block, which the custom form may leave out. */
  public @Nullable String implicitTerminator() {
    return declaration.implicitTerminator;
  }

  /** The dialect whose prefix is left out directly inside the op, or an empty string. */
  public String defaultDialect() {
    return declaration.defaultDialect;
  }

  /** Whether the op has a trait, or has an interface attached. */
  public boolean has(Class<? extends Trait> trait) {
    return attachments.has(trait);
  }

  /** The rules of one class, such as {@link Folder}: the op's own, and then its traits'. */
  public <T> List<T> attached(Class<T> role) {
    return attachments.rules(role);
  }

  /** The op seen through an interface that its class does not implement, if it has it. */
  public <T extends Trait> @Nullable T adapt(Operation op, Class<T> trait) {
    return attachments.adapt(op, trait);
  }

  /** {@code has(Terminator.class)}, quickly. */
  public boolean isTerminator() {
    return terminator;
  }

  /** Whether the op is a terminator or is unknown. */
  public boolean mayBeTerminator() {
    return terminator || !registered;
  }

  /** {@code has(IsolatedFromAbove.class)}, quickly. */
  public boolean isIsolated() {
    return isolated;
  }

  /** {@code has(ConstantLike.class)}, quickly. */
  public boolean isConstant() {
    return constant;
  }

  /** {@code has(SymbolUser.class)}, quickly. */
  public boolean isSymbolUser() {
    return symbolUser;
  }

  /** {@code has(Symbol.class)}, quickly. */
  public boolean isSymbol() {
    return symbol;
  }

  /** {@code has(SymbolScope.class)}, quickly. */
  public boolean isSymbolScope() {
    return symbolScope;
  }

  /** {@code has(NoMemoryEffect.class)}, quickly. */
  public boolean hasNoMemoryEffect() {
    return effectFree;
  }

  /** Whether the op has graph regions or is unknown. */
  public boolean mayHaveGraphRegions() {
    return graphRegions || !registered;
  }

  /** Whether code, rather than the type links, finds the result types. */
  public boolean hasInference() {
    return inference;
  }

  /** The result types that follow from the op's operands and properties, if they do. */
  public @Nullable List<Type> inferResultTypes(Operation op) {
    return declaration.inference != null
        ? declaration.inference.apply(op)
        : typeLinks.resultTypes(op);
  }

  /** The declared name of a result, if it starts a field that has one. */
  public @Nullable String resultLabel(Operation op, int index) {
    for (int i = 0; labelled && i < results.size(); i++) {
      if (resultLayout.start(op, op.resultCount(), i) == index
          && resultLayout.length(op, op.resultCount(), i) > 0) {
        return results.get(i).label();
      }
    }
    return null;
  }

  /**
   * Throws unless the op's properties and operands are as declared, which is what inference relies
   * on.
   */
  public void verifyInputs(Operation op) {
    conformance.verifyProperties(op);
    conformance.verifyOperands(op);
  }

  /** Throws unless the op's fields and traits are as declared. */
  public void verifyStructure(Operation op) {
    if (registered) {
      conformance.verify(op);
    } else {
      requireAllowed();
    }
  }

  /**
   * Throws unless the op is registered, or is of an unknown dialect and the context admits those.
   */
  public void requireAllowed() {
    if (!registered && (!context.allowsUnregistered() || isInClosedDialect())) {
      throw unknown(name);
    }
  }

  /** The error that there is no such op, which was written with this name. */
  public MlirException unknown(String written) {
    String hint = Spelling.hint(name, context.catalog().names("op"));
    return dialect() != null || !hint.isEmpty() || context.allowsUnregistered()
        ? MlirException.of("there is no op named '%s'%s", written, hint)
        : MlirException.of(
            "'%s' belongs to no known dialect; --allow-unregistered-dialect admits such ops in generic form",
            written);
  }

  /** The name's bytes where a dialect is the default. Do not change them. */
  public byte[] spelling(String defaultDialect) {
    return !defaultDialect.isEmpty() && defaultDialect.equals(dialectName)
        ? shortSpelling
        : fullSpelling;
  }

  /** Throws unless the traits that look inside the op's regions hold. */
  public void verifyAfterRegions(Operation op) {
    conformance.verifyAfterRegions(op);
  }

  /** Whether the op has a custom form. */
  public boolean hasSyntax() {
    return syntax;
  }

  /** Reads what follows the op's name in its custom form. */
  public void parseSyntax(OpParser parser, OpState state) {
    if (declaration.parser != null) {
      declaration.parser.accept(parser, state);
    } else {
      format().parse(parser, state);
    }
  }

  /** Writes what follows the op's name in its custom form. */
  public void printSyntax(OpPrinter printer, Operation op) {
    if (declaration.printer != null) {
      declaration.printer.accept(printer, op);
    } else {
      format().print(printer, op);
    }
  }

  private OpFormat format() {
    OpFormat known = format;
    if (known == null) {
      known =
          new OpFormat(
              this,
              requireNonNull(
                  declaration.format, "a hand-written parser needs printSyntax beside it"),
              declaration.directives);
      format = known;
    }
    return known;
  }

  @Override
  public String toString() {
    return name;
  }

  private boolean isInClosedDialect() {
    Dialect dialect = dialect();
    return dialect != null && !dialect.isOpen();
  }
}
