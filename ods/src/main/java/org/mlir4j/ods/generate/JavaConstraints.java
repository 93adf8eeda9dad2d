package org.mlir4j.ods.generate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.model.Constraint;
import org.mlir4j.ods.model.EnumModel;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.ParametricModel;
import org.mlir4j.ods.model.Storage;

/**
 * Names the class behind each constraint of a field: one of the library's, or one that it writes.
 */
final class JavaConstraints {
  private static final int MOST_WORDS = 6;
  private static final Set<String> FILLERS =
      Set.of("", "attribute", "whose", "value", "values", "is", "signless", "with", "any", "type");
  private static final Map<String, String> EXACT =
      Map.of(
          "type.isSignlessInteger(1)",
          "Is.I1",
          "type.isSignlessInteger(32)",
          "Is.I32",
          "type.isSignlessInteger(64)",
          "Is.I64",
          "type instanceof IndexType",
          "Is.Index");
  private final JavaSources sources;
  private final String holder;

  /** From a class's text, without its name, to the name. */
  private final Map<String, String> names = new LinkedHashMap<>();

  private static final String OWN_NAME = "\2";

  /**
   * A property's Java type, the expression that makes its kind, and whether the type alone selects
   * that.
   */
  record Kind(String javaType, String java, boolean isImplied) {}

  JavaConstraints(JavaSources sources, String holder) {
    this.sources = sources;
    this.holder = holder;
  }

  boolean isEmpty() {
    return names.isEmpty();
  }

  String write() {
    List<String> members = new ArrayList<>(List.of("private " + holder + "() {}\n"));
    names.forEach((text, name) -> members.add(text.replace(OWN_NAME, name)));
    return "/// What the fields of the dialect may hold.\n"
        + JavaText.block("public final class " + holder, members);
  }

  /** A class literal, or empty for any type. */
  String ofType(Constraint constraint) {
    String test = JavaText.tidy(constraint.test().java(), "");
    Term builder = constraint.builder();
    ParametricModel definition = constraint.definition();
    if (builder != null && EXACT.containsKey(test)) {
      return EXACT.get(test) + ".class";
    }
    if (builder == null && definition == null) {
      if (test.equals("true")) {
        return "";
      }
      if (test.matches("type instanceof \\w+Type")) {
        return test.substring(test.lastIndexOf(' ') + 1) + ".class";
      }
      if (test.equals("type.isSignlessInteger()")) {
        return "Is.SignlessInteger.class";
      }
    }
    if (builder == null
        && definition != null
        && sources.className(definition) != null
        && test.equals("Parametric.is(type, " + Term.quoted(definition.name) + ")")) {
      return sources.className(definition) + ".class";
    }
    List<String> methods =
        new ArrayList<>(List.of(constructor(Term.quoted(constraint.description()))));
    if (builder != null) {
      methods.add(
          JavaText.override("public Type type(Context context)", "return " + builder.java() + ";"));
    }
    methods.add(
        JavaText.override(
            "public boolean accepts(Type type)", "return " + JavaText.wrapped(test) + ";"));
    if (definition != null) {
      methods.add(
          JavaText.override(
              "public String definitionName()", "return " + Term.quoted(definition.name) + ";"));
    }
    return declare(
        nameFor(constraint, "Type"),
        "extends TypeConstraint" + (builder == null ? "" : ".Exact"),
        methods);
  }

  /** A class literal, or empty if the accessor's type says all. */
  String ofProperty(Member member) {
    Kind kind = kind(member.storage);
    Constraint constraint = member.constraint;
    boolean isPlain = constraint.test().isTrue() || member.storage == Storage.FLAG;
    if (isPlain && kind.isImplied) {
      return "";
    }
    if (isPlain && kind.java.matches("new [\\w.]+\\(\\)")) {
      return kind.java.substring("new ".length(), kind.java.length() - 2) + ".class";
    }
    List<String> methods =
        new ArrayList<>(
            List.of(
                constructor(
                    kind.java
                        + ", "
                        + Term.quoted(
                            constraint.summary().isEmpty()
                                ? member.storage.kind().description()
                                : constraint.summary()))));
    if (!isPlain) {
      methods.add(
          JavaText.override(
              "protected boolean allows(Attribute attribute)",
              "return " + JavaText.wrapped(JavaText.tidy(constraint.test().java(), "")) + ";"));
    }
    return declare(
        constraint.summary().isEmpty()
            ? JavaNames.upperCamel(member.name()) + "Kind"
            : nameFor(constraint, "Kind"),
        "extends ConfinedKind<" + boxed(kind.javaType) + ">",
        methods);
  }

  Kind kind(Storage storage) {
    return switch (storage) {
      case Storage.Plain plain -> new Kind(plain.javaType(), plain.java(), plain.isImplied());
      case Storage.Enumerated(EnumModel enumeration) -> enumeration(enumeration);
      case Storage.Listed(Storage member) -> {
        Kind inner = kind(member);
        yield new Kind(
            "List<" + boxed(inner.javaType) + ">",
            "AttributeKind.listOf(" + inner.java + ")",
            inner.isImplied);
      }
      case Storage.Defined(ParametricModel definition) -> {
        if (sources.isEnumItself(definition)) {
          yield enumeration(requireNonNull(definition.enumeration()));
        }
        String own = sources.className(definition);
        String type = own != null ? own : definition.isType ? "Type" : "Attribute";
        yield new Kind(
            type,
            "AttributeKind."
                + (definition.isType ? "ofType(" : "of(")
                + type
                + ".class, "
                + Term.quoted(definition.name)
                + ")",
            own != null && !definition.isType);
      }
    };
  }

  private Kind enumeration(EnumModel enumeration) {
    String name = requireNonNull(sources.className(enumeration));
    boolean isFlags = enumeration.flags() != null;
    return new Kind(
        isFlags ? "Set<" + name + ">" : name,
        name + "Cases.DEFINITION." + (isFlags ? "flagsKind(" : "kind(") + name + ".class)",
        true);
  }

  /** A class literal for the function that gives a field's type. */
  String function(Member.Derivation derivation, String field) {
    String value = derivation.term().java();
    if (value.equals("new By.BoolOfSameShape().apply(source)")) {
      return "By.BoolOfSameShape.class";
    }
    String result = "return " + value + ";";
    String body =
        derivation.guards().isEmpty()
            ? result
            : JavaText.block(
                    "if ("
                        + JavaText.wrapped(
                            JavaText.tidy(String.join(" && ", derivation.guards()), value))
                        + ")",
                    List.of(result))
                + "throw MlirException.of(\"no type follows from %s\", source);";
    return declare(
        JavaNames.upperCamel(field) + "TypeRule",
        "implements TypeFunction",
        List.of(JavaText.override("public Type apply(Type source)", body)));
  }

  static String boxed(String type) {
    return switch (type) {
      case "int" -> "Integer";
      case "long" -> "Long";
      case "boolean" -> "Boolean";
      default -> type;
    };
  }

  private static String constructor(String arguments) {
    return JavaText.block("public " + OWN_NAME + "()", List.of("super(" + arguments + ");"));
  }

  /** The record's name, or else the last words of its summary. */
  private static String nameFor(Constraint constraint, String suffix) {
    List<String> words =
        Arrays.stream(constraint.summary().split("\\W+", -1))
            .filter(word -> !FILLERS.contains(word))
            .toList();
    String name =
        JavaNames.upperCamel(
            constraint.name().isEmpty()
                ? String.join(
                    " ", words.subList(Math.max(0, words.size() - MOST_WORDS), words.size()))
                : constraint.name().substring(constraint.name().indexOf('_') + 1));
    return name.matches("[A-Z].*") ? name : suffix + name;
  }

  private String declare(String wanted, String supertypes, List<String> methods) {
    return holder
        + "."
        + names.computeIfAbsent(
            JavaText.block("public static final class " + OWN_NAME + " " + supertypes, methods),
            _ -> sources.newClassName(wanted, "Is" + wanted))
        + ".class";
  }
}
