package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.cpp.Classes;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.cpp.Symbols;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.ods.tablegen.Records;

/** Finds the dialects among the records, and knows what their C++ names stand for. */
final class ModelReader implements Symbols {
  private static final String POINTER = "llvm.ptr";
  final Context context;
  final Supplements supplements;
  final ConstraintReader constraints = new ConstraintReader(this);
  final Storages storages = new Storages(this);
  private final SourceFile source;
  private final Records records;
  private final CppNames<ParametricModel> definitions = new CppNames<>();
  private final CppNames<Def> enums = new CppNames<>();
  private final CppNames<Def> enumAttributes = new CppNames<>();
  private final CppNames<String> ops = new CppNames<>();
  private final Map<String, ParametricModel> loaded = new HashMap<>();
  private final Map<Def, EnumModel> enumModels = new HashMap<>();
  private final Gaps gaps = new Gaps();

  ModelReader(Context context, SourceFile source, Records records, Supplements supplements) {
    this.context = context;
    this.source = source;
    this.records = records;
    this.supplements = supplements;
  }

  Model read() {
    findEnums();
    Map<String, DialectModel> dialects = dialects();
    findDefinitions(dialects);
    findOps(dialects);
    for (DialectModel dialect : dialects.values()) {
      load(dialect);
    }
    for (DialectModel dialect : dialects.values()) {
      readOps(dialect);
    }
    return new Model(
        dialects.values().stream()
            .filter(dialect -> dialect.isWhole() || !dialect.definitions().isEmpty())
            .toList(),
        gaps.list());
  }

  private void findEnums() {
    for (Def def : records.instancesOf("EnumInfo")) {
      String name = def.text("cppNamespace") + "::" + def.string("className");
      enums.put(name, def);
      if (def.isOn("genSpecializedAttr")) {
        enumAttributes.put(name + "Attr", def);
      }
    }
  }

  private void findDefinitions(Map<String, DialectModel> dialects) {
    for (Def def : records.instancesOf("AttrOrTypeDef")) {
      DialectModel dialect = dialects.get(def.def("dialect").string("name"));
      if (dialect != null && def.has("mnemonic")) {
        dialect.definitions().add(new ParametricModel(def, dialect.name()));
        definitions.put(
            def.has("cppType") ? def.string("cppType") : def.string("storageType"),
            dialect.definitions().getLast());
      }
    }
  }

  private void findOps(Map<String, DialectModel> dialects) {
    ops.put("ModuleOp", "builtin.module");
    ops.put("func::FuncOp", "func.func");
    for (Def def : records.instancesOf("Op")) {
      OpModel op = new OpModel(def, def.def("opDialect").string("name"));
      DialectModel dialect = dialects.get(def.def("opDialect").string("name"));
      ops.put(def.text("cppNamespace") + "::" + op.className, op.name);
      if (dialect != null && dialect.isWhole()) {
        dialect.ops().add(op);
      }
    }
  }

  private void readOps(DialectModel dialect) {
    Set<String> names = new HashSet<>();
    for (OpModel op : dialect.ops()) {
      if (!names.add(op.name)) {
        throw op.def.error("there is already an op named '%s'", op.name);
      }
      new OpFields(this, op).read();
    }
  }

  /**
   * The file is about those that it declares or gives ops itself, or if there are none, about all
   * that have ops.
   */
  private Map<String, DialectModel> dialects() {
    Set<Def> withOps = new HashSet<>();
    Set<Def> subjects = new HashSet<>();
    for (Def def : records.instancesOf("Op")) {
      withOps.add(def.def("opDialect"));
      if (isInMainFile(def)) {
        subjects.add(def.def("opDialect"));
      }
    }
    for (Def def : records.instancesOf("Dialect")) {
      if (isInMainFile(def)) {
        subjects.add(def);
      }
    }
    Map<String, DialectModel> dialects = new LinkedHashMap<>();
    for (Def def : records.instancesOf("Dialect")) {
      String name = def.string("name");
      if (!name.matches("[A-Za-z_][\\w$]*")) {
        throw def.error("'%s' cannot be the name of a dialect", name);
      }
      boolean isSubject = (subjects.isEmpty() ? withOps : subjects).contains(def);
      if (!name.equals("builtin")) {
        dialects.put(
            name,
            new DialectModel(
                name,
                Prose.of(def),
                isSubject,
                isSubject || context.catalog().dialect(name) == null,
                new ArrayList<>(),
                new ArrayList<>(),
                handWritten(def)));
      }
    }
    return dialects;
  }

  private Set<String> handWritten(Def dialect) {
    Set<String> kinds = new HashSet<>();
    String name = dialect.string("name");
    if (context.catalog().dialect(name) != null) {
      return kinds;
    }
    for (String kind : List.of("Type", "Attribute")) {
      String flag = "useDefault" + kind + "PrinterParser";
      boolean isType = kind.equals("Type");
      List<Def> own =
          records.instancesOf(isType ? "DialectType" : "DialectAttr").stream()
              .filter(def -> def.def("dialect") == dialect)
              .toList();
      if (!own.isEmpty()
          && ((dialect.has(flag) && !dialect.flag(flag))
              || own.stream().noneMatch(def -> def.has("mnemonic")))) {
        kinds.add(kind.toLowerCase(Locale.ROOT));
        gap(Gap.Kind.SYNTAX, "", (isType ? "!" : "#") + name + ".*");
      }
    }
    return kinds;
  }

  private boolean isInMainFile(Def def) {
    return def.location().source() == source;
  }

  /**
   * Reads its types and attributes. Those that the context has hold each other, so either all of
   * them are replaced or none is.
   */
  private void load(DialectModel dialect) {
    List<ParametricModel> existing = new ArrayList<>();
    for (ParametricModel definition : dialect.definitions()) {
      if (loaded.containsKey(definition.spelling())) {
        throw definition.def.error("there is already a definition of '%s'", definition.spelling());
      }
      new ParametricReader(this, definition).read();
      loaded.put(definition.spelling(), definition);
      if ((definition.isType
              ? context.catalog().type(definition.name)
              : context.catalog().attribute(definition.name))
          != null) {
        existing.add(definition);
      }
    }
    if (!dialect.isWhole() || existing.stream().anyMatch(definition -> definition.isVerbatim)) {
      dialect.definitions().removeAll(existing);
      for (ParametricModel kept : existing) {
        loaded.remove(kept.spelling());
        gaps.forget(kept.spelling());
      }
    }
  }

  void gap(Gap.Kind kind, String name, String user) {
    if (!supplements.fills(user, kind)) {
      gaps.add(kind, name, user);
    }
  }

  EnumModel enumeration(Def def) {
    return enumModels.computeIfAbsent(def, EnumModel::read);
  }

  @Nullable EnumModel enumeration(String className, String namespace) {
    Def def = enums.find(className, namespace);
    return def == null ? null : enumeration(def);
  }

  @Nullable EnumModel integerEnum(String className, String namespace) {
    Def def =
        definitions.find(className, namespace) != null
            ? null
            : enumAttributes.find(className, namespace);
    return def == null ? null : enumeration(def);
  }

  @Nullable ParametricModel definition(String className, String namespace) {
    return Classes.find(CppReader.plainName(className)) != null
        ? null
        : definitions.find(className, namespace);
  }

  @Nullable String opName(String className, String namespace) {
    return ops.find(className, namespace);
  }

  @Override
  public @Nullable String definitionOf(String className) {
    ParametricModel found = definition(className, "");
    return found != null ? found.name : className.equals("LLVM::LLVMPointerType") ? POINTER : null;
  }

  @Override
  public boolean isIntegerEnum(String className) {
    return integerEnum(className, "") != null;
  }

  @Override
  public @Nullable Parameter parameter(String name, String getter) {
    ParametricModel definition = loaded.getOrDefault("!" + name, loaded.get("#" + name));
    if (definition == null) {
      return name.equals(POINTER) && getter.equals("getAddressSpace")
          ? new Parameter(0, Long.class)
          : null;
    }
    for (Member member : definition.members) {
      if (!definition.isVerbatim
          && getter.equalsIgnoreCase("get" + member.name().replace("_", ""))
          && member.storage instanceof Storage.Plain plain) {
        return new Parameter(
            member.field.index(),
            plain.javaType().endsWith("Type")
                ? Type.class
                : plain.kind() instanceof As.IntegerOf ? Long.class : Attribute.class);
      }
    }
    return null;
  }

  @Override
  public @Nullable Predicate<Object> supplied(String name) {
    return supplements.findPredicate(name);
  }
}
