package org.mlir4j.ods.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.EnumDefinition;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.model.DialectModel;
import org.mlir4j.ods.model.EnumModel;
import org.mlir4j.ods.model.Model;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.ods.model.Storage;
import org.mlir4j.schema.format.Field;

/** Writes a model's dialects as annotated Java, a file for each class. */
public final class JavaSources {
  private static final String BRACKETED = "`<` $value `>`";
  private static final String BARE = "` ` `` $value";
  private final Model model;
  private final String packageName;
  private final JavaNames classNames = new JavaNames(JavaText.LIBRARY.keySet());
  private final IdentityHashMap<Object, String> names = new IdentityHashMap<>();

  /** For each enum, the types and attributes that hold it, and a null for each op that does. */
  private final Map<EnumModel, List<@Nullable ParametricModel>> holders = new LinkedHashMap<>();

  private final SortedMap<String, String> files = new TreeMap<>();
  private final String prefix;
  final JavaConstraints constraints;

  /** Prepares the sources of a package. */
  public JavaSources(Model model, String packageName) {
    if (!JavaNames.isPackage(packageName)) {
      throw MlirException.of("'%s' cannot be the name of a Java package", packageName);
    }
    if (model.subjects().isEmpty()) {
      throw MlirException.of("there is no dialect to write");
    }
    this.model = model;
    this.packageName = packageName;
    prefix = JavaNames.upperCamel(model.subjects().getFirst().name());
    String last = JavaNames.upperCamel(packageName.substring(packageName.lastIndexOf('.') + 1));
    Stream.of(
            "Object",
            "String",
            "Integer",
            "Long",
            "Boolean",
            "Override",
            "Class",
            "Builder",
            "OpState",
            "Index",
            "Trait",
            last + "Index",
            last + "Entries",
            prefix + "Constraints")
        .forEach(classNames::reserve);
    model
        .subjects()
        .forEach(dialect -> dialect.ops().forEach(op -> op.traits.forEach(this::reserveNamesOf)));
    constraints = new JavaConstraints(this, prefix + "Constraints");
  }

  private void reserveNamesOf(Class<?> trait) {
    classNames.reserve(trait.getSimpleName());
    Stream.of(trait.getDeclaredClasses(), trait.getInterfaces())
        .flatMap(Arrays::stream)
        .forEach(this::reserveNamesOf);
  }

  /** The text of each class, by its name. */
  public SortedMap<String, String> write() {
    nameClasses();
    holders.keySet().forEach(this::writeEnum);
    for (DialectModel dialect : model.subjects()) {
      writeDialect(dialect);
      dialect.ops().forEach(this::writeOp);
      dialect.definitions().stream()
          .filter(definition -> !isEnumItself(definition))
          .forEach(this::writeDefinition);
    }
    if (!constraints.isEmpty()) {
      add(prefix + "Constraints", List.of(), constraints.write());
    }
    return files;
  }

  private void nameClasses() {
    for (DialectModel dialect : model.subjects()) {
      name(dialect, dialect.name(), "Dialect");
      classNames.reserve(names.get(dialect) + "Ops");
      for (OpModel op : dialect.ops()) {
        name(op, op.className, "Op");
        op.members.forEach(member -> noteEnum(member.storage, null));
      }
      for (ParametricModel definition : dialect.definitions()) {
        name(definition, definition.className, definition.isType ? "Type" : "Attr");
        definition.members.forEach(member -> noteEnum(member.storage, definition));
      }
    }
    holders.keySet().forEach(enumeration -> name(enumeration, enumeration.className(), "Kind"));
  }

  private void writeDialect(DialectModel dialect) {
    String name = requireNonNull(names.get(dialect));
    boolean hasFactories =
        !dialect.ops().isEmpty()
            || dialect.definitions().stream().anyMatch(definition -> !isEnumItself(definition));
    add(
        name,
        List.of(),
        JavaText.documentation(dialect.prose())
            + JavaText.annotation("DialectDef", Term.quoted(dialect.name()))
            + "public final class "
            + name
            + (hasFactories ? " extends " + name + "Ops" : "")
            + " implements Dialect {}\n");
  }

  private void writeOp(OpModel op) {
    String name = requireNonNull(names.get(op));
    add(name, op.traits, new JavaClass(this, op.members, Operation.class, op.traits).op(op, name));
  }

  private void writeDefinition(ParametricModel definition) {
    String name = requireNonNull(names.get(definition));
    Class<?> base = definition.isType ? DialectType.class : DialectAttribute.class;
    add(
        name,
        List.of(),
        new JavaClass(this, definition.members, base, List.of()).definition(definition, name));
  }

  private void add(String name, Collection<? extends Class<?>> imports, String body) {
    files.put(name, JavaText.file(packageName, imports, body));
  }

  private void name(Object owner, String wanted, String suffix) {
    String camel = JavaNames.upperCamel(wanted);
    String name =
        newClassName(
            camel,
            camel.endsWith(suffix) || owner instanceof EnumModel ? prefix + camel : camel + suffix);
    names.put(owner, name);
    Stream.of("Impl", "Cases", "Rules").forEach(ending -> classNames.reserve(name + ending));
  }

  String newClassName(String wanted, String other) {
    return classNames.take(wanted, other);
  }

  private void noteEnum(Storage storage, @Nullable ParametricModel holder) {
    if (storage instanceof Storage.Listed(Storage member)) {
      noteEnum(member, null);
    } else if (storage instanceof Storage.Enumerated(EnumModel enumeration)) {
      holders.computeIfAbsent(enumeration, _ -> new ArrayList<>()).add(holder);
    }
  }

  /**
   * Whether the attribute is the only use of the enum that it holds, so that the Java enum stands
   * for both.
   */
  boolean isEnumItself(ParametricModel definition) {
    return definition.enumeration() != null
        && holders.getOrDefault(definition.enumeration(), List.of()).equals(List.of(definition))
        && List.of(BRACKETED, BARE).contains(definition.format.replaceAll("\\s+", " "))
        && definition.members.getFirst().field.arity() == Field.Arity.ONE;
  }

  /** The class of a part of the model, unless it belongs to a dialect that is only included. */
  @Nullable String className(Object owner) {
    return names.get(owner);
  }

  /** A comment for each thing that an op, a type or an attribute leaves to C++. */
  String gaps(String user) {
    return model.gaps().stream()
        .filter(gap -> gap.users().contains(user))
        .map(gap -> JavaText.comment("Left to C++: " + gap.description() + "."))
        .collect(Collectors.joining());
  }

  private void writeEnum(EnumModel enumeration) {
    ParametricModel holder = requireNonNull(holders.get(enumeration)).getFirst();
    boolean isAttribute = holder != null && isEnumItself(holder);
    EnumDefinition.Flags flags = enumeration.flags();
    JavaNames scope = new JavaNames(List.of());
    List<String> constants = new ArrayList<>();
    for (EnumModel.Constant constant : enumeration.constants()) {
      String name =
          scope.take(
              JavaNames.upperSnake(constant.symbol()),
              "CASE_" + JavaNames.upperSnake(constant.symbol()));
      long implied = flags == null ? constants.size() : 1L << constants.size();
      if (constant.value() < 0 && constant.value() != implied) {
        throw MlirException.of(
            "the value of '%s' in '%s' needs all 64 bits, which a Java enum's cannot have",
            constant.symbol(), enumeration.className());
      }
      String keyword =
          JavaText.setting("keyword", constant.keyword(), name.toLowerCase(Locale.ROOT));
      String value =
          constant.value() == implied
              ? ""
              : "value = " + constant.value() + (constant.value() > Integer.MAX_VALUE ? "L" : "");
      constants.add(
          ((keyword + value).isEmpty() ? "" : JavaText.annotation("Case", "", keyword, value))
              + name
              + ",");
    }
    String name = requireNonNull(names.get(enumeration));
    String annotation =
        JavaText.annotation(
            "Enumeration",
            "",
            holder != null && isAttribute ? JavaText.setting("attribute", holder.name, "") : "",
            enumeration.width() == Long.SIZE ? "" : "width = " + enumeration.width(),
            flags == null ? "" : "flags = true",
            flags == null ? "" : JavaText.setting("none", flags.none(), "none"),
            flags == null ? "" : JavaText.setting("separator", flags.separator(), ", "),
            holder != null && isAttribute && holder.format.startsWith("` `")
                ? "brackets = false"
                : "");
    add(
        name,
        List.of(),
        JavaText.documentation(enumeration.prose())
            + annotation
            + JavaText.block("public enum " + name, constants));
  }
}
