package org.mlir4j.ods.model;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.tablegen.Dag;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/** Fills in an op's fields and syntax from its record. */
final class OpFields {
  private static final Pattern DEFAULT_DIALECT =
      Pattern.compile("getDefaultDialect\\(\\)\\s*\\{\\s*return\\s+\"(\\w+)\"");
  private static final Pattern BLOCK_COUNT =
      Pattern.compile("hasNItems(OrMore|OrLess)?\\(\\$_self, (\\d{1,9})\\)");
  private final ModelReader reader;
  private final OpModel op;
  private final Set<String> optionals = new HashSet<>();

  /** The properties that a format spells with a parser in C++. */
  private final Set<String> unspellable = new HashSet<>();

  OpFields(ModelReader reader, OpModel op) {
    this.reader = reader;
    this.op = op;
  }

  void read() {
    Def def = op.def;
    Set<String> groupSizes = new HashSet<>();
    for (Dag.Argument argument : def.dag("arguments").arguments()) {
      if (constraintOf(argument).has("segmentAttrName")) {
        groupSizes.add(constraintOf(argument).string("segmentAttrName"));
      }
    }
    for (Dag.Argument argument : def.dag("arguments").arguments()) {
      if (!groupSizes.contains(argument.name())) {
        field(argument, Role.OPERAND);
      }
    }
    for (Dag.Argument argument : def.dag("results").arguments()) {
      field(argument, Role.RESULT);
    }
    for (Dag.Argument argument : def.dag("regions").arguments()) {
      region(argument);
    }
    for (Dag.Argument argument : def.dag("successors").arguments()) {
      add(
          argument,
          Role.SUCCESSOR,
          constraintOf(argument).isA("VariadicSuccessor") ? Arity.MANY : Arity.ONE);
    }
    new TraitReader(reader, op).read();
    Matcher dialect = DEFAULT_DIALECT.matcher(def.text("extraClassDeclaration"));
    syntax();
    // Inside the generic form, a reader assumes no prefix.
    op.defaultDialect =
        (op.format != null || reader.supplements.fills(op.name, Gap.Kind.SYNTAX)) && dialect.find()
            ? dialect.group(1)
            : "";
    if (op.def.isOn("hasVerifier") || op.def.isOn("hasRegionVerifier")) {
      reader.gap(Gap.Kind.VERIFIER, "", op.name);
    }
    if (op.def.isOn("hasFolder")
        || op.def.isOn("hasCanonicalizer")
        || op.def.isOn("hasCanonicalizeMethod")) {
      reader.gap(Gap.Kind.REWRITES, "", op.name);
    }
  }

  private void syntax() {
    op.writtenFormat = op.def.text("assemblyFormat");
    String format = Formats.groupOptionals(op.writtenFormat, optionals).strip();
    if (op.def.isOn("hasCustomAssemblyFormat")
        || unspellable.stream().anyMatch(name -> format.contains("$" + name))) {
      reader.gap(Gap.Kind.SYNTAX, "", op.name);
    } else if (!format.isEmpty()
        && !reader.supplements.fills(op.name, Gap.Kind.SYNTAX)
        && new Formats(reader, op.name).isUsable(format, op)) {
      op.format = format;
      op.directives.addAll(Formats.directives(format));
    }
  }

  private Def constraintOf(Dag.Argument argument) {
    if (!(argument.value() instanceof Def def)) {
      throw op.def.error("'%s' is not a constraint", argument);
    }
    return def.isA("OpVariable") ? def.def("constraint") : def;
  }

  private Member add(Dag.Argument argument, Role role, Arity arity) {
    String name = argument.name();
    if (name == null) {
      if (role == Role.PROPERTY) {
        throw op.def.error("each attribute needs a name");
      }
      String stem = role.name().toLowerCase(Locale.ROOT);
      name = stem;
      for (int i = 1; Member.find(op.members, name) != null || isNamed(name); i++) {
        name = stem + i;
      }
    }
    return Member.add(op.def, op.members, role, name, arity);
  }

  private boolean isNamed(String name) {
    return Stream.of("arguments", "results", "regions", "successors")
        .flatMap(field -> op.def.dag(field).arguments().stream())
        .anyMatch(argument -> name.equals(argument.name()));
  }

  private void field(Dag.Argument argument, Role role) {
    Def def = constraintOf(argument);
    Member member;
    if (def.isA("TypeConstraint")) {
      member = value(argument, def, role);
    } else if (role == Role.OPERAND && def.isA("Attr")) {
      member = attribute(argument, def);
    } else if (role == Role.OPERAND && def.isA("Property")) {
      member = property(argument, def);
    } else {
      throw op.def.error(
          "'%s' must be %s",
          argument, role == Role.RESULT ? "a type" : "a type, an attribute or a property");
    }
    for (String piece : member.constraint.unknown()) {
      reader.gap(Gap.Kind.PREDICATE, piece, op.name);
    }
    if (argument.value() instanceof Def variable && variable.isA("OpVariable")) {
      member.summary = variable.text("summary");
      TraitReader.addEffects(
          variable.defs("decorators"), member.field.holdsValues() ? member.effects : op.effects);
    }
  }

  private Member value(Dag.Argument argument, Def def, Role role) {
    Arity arity =
        def.isA("VariadicOfVariadic") && role == Role.OPERAND
            ? Arity.GROUPS
            : def.isA("Variadic") ? Arity.MANY : def.isA("Optional") ? Arity.OPTIONAL : Arity.ONE;
    Member member = add(argument, role, arity);
    member.groupSizes = def.text("segmentAttrName");
    member.constraint =
        reader.constraints.ofType(
            arity != Arity.ONE && def.has("baseType") ? def.def("baseType") : def);
    return member;
  }

  private Member attribute(Dag.Argument argument, Def def) {
    Storages.Stored stored = reader.storages.ofAttribute(def);
    boolean isOptional = def.flag("isOptional");
    String cpp = def.text("defaultValue");
    Member member =
        add(argument, Role.PROPERTY, isOptional || !cpp.isEmpty() ? Arity.OPTIONAL : Arity.ONE);
    member.storage = stored.storage();
    member.constraint = stored.constraint();
    if (isOptional) {
      optionals.add(member.name());
    } else {
      setDefault(member, cpp, def);
    }
    if (def.text("storageType").matches(".*DenseF\\d+ArrayAttr\\s*")) {
      unspellable.add(member.name());
    }
    return member;
  }

  private void setDefault(Member member, String cpp, @Nullable Def attribute) {
    if (!cpp.isEmpty() && member.storage != Storage.FLAG) {
      member.byDefault = new Defaults(reader).text(member.storage, cpp, attribute);
      if (member.byDefault == null && !Defaults.isBlank(cpp)) {
        reader.gap(Gap.Kind.DEFAULT, cpp.strip(), op.name);
      }
    }
  }

  private Member property(Dag.Argument argument, Def def) {
    Def base = def;
    while (base.has("baseProperty") && !base.isA("ArrayProp")) {
      base = base.def("baseProperty");
    }
    String type = CppReader.plainName(base.string("storageType"));
    String cpp = def.text("defaultValue");
    boolean isUnit = base.isA("_cls_UnitProp") || base.name().equals("UnitProp");
    Storage storage =
        isUnit ? Storage.FLAG : reader.storages.ofCpp(type, op.def.text("cppNamespace"));
    Member member =
        add(argument, Role.PROPERTY, isUnit || !cpp.isEmpty() ? Arity.OPTIONAL : Arity.ONE);
    member.storage = storage == null ? Storage.ANY : storage;
    if (!cpp.endsWith("nullopt")) {
      setDefault(member, cpp, null);
    }
    if (storage == null
        || base.classNames().stream().anyMatch(name -> name.startsWith("NamedEnumProp"))) {
      unspellable.add(member.name());
    }
    if (def.isA("ConfinedProp")) {
      reader.gap(Gap.Kind.PREDICATE, "the predicate of a ConfinedProp", op.name);
    }
    return member;
  }

  private void region(Dag.Argument argument) {
    Def def = constraintOf(argument);
    Member member = add(argument, Role.REGION, def.isA("VariadicRegion") ? Arity.MANY : Arity.ONE);
    String cpp = def.has("predicate") ? reader.constraints.text(def.def("predicate")) : "true";
    Matcher count = BLOCK_COUNT.matcher(cpp);
    if (count.find() && !cpp.contains("||") && !cpp.contains("!")) {
      int blocks = Integer.parseInt(count.group(2));
      member.minBlocks = "OrLess".equals(count.group(1)) ? 0 : blocks;
      member.maxBlocks = "OrMore".equals(count.group(1)) ? Integer.MAX_VALUE : blocks;
    }
    if (!count.replaceFirst("").replace("::llvm::", "").replace("true", "").matches("[()\\s]*")) {
      reader.gap(Gap.Kind.PREDICATE, ConstraintReader.nameOf(def), op.name);
    }
  }
}
