package org.mlir4j.ods.model;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ods.cpp.CppReader;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.tablegen.Def;

/** Turns a default value in C++ into the text of an attribute. */
record Defaults(ModelReader reader) {
  /** Whether the C++ gives what a type has when nothing initializes it. */
  static boolean isBlank(String cpp) {
    String text = cpp.strip();
    return text.equals("nullptr")
        || text.endsWith("nullopt")
        || text.matches("[\\w:<>, ]*(\\(\\s*\\)|\\{\\s*})");
  }

  /** Null if it is not understood. The record is that of an op's attribute. */
  @Nullable String text(Storage storage, String cpp, @Nullable Def attribute) {
    if (storage instanceof Storage.Enumerated(EnumModel enumeration)) {
      Long value = enumeration.valueOf(cpp);
      return value == null ? null : Long.toUnsignedString(value) + " : i" + enumeration.width();
    }
    if (storage instanceof Storage.Defined(ParametricModel definition)) {
      return wrapped(definition, cpp);
    }
    Term term = reader.constraints.constant(cpp);
    Object value = isBlank(cpp) ? List.of() : term == null ? null : term.valueFor(reader.context);
    return value == null ? null : literal(storage, value, attribute);
  }

  /**
   * An attribute that holds one enum, from the enum's value or from a call that makes the
   * attribute.
   */
  private static @Nullable String wrapped(ParametricModel definition, String cpp) {
    EnumModel enumeration = definition.enumeration();
    Long value =
        enumeration == null
            ? null
            : enumeration.valueOf(cpp.replaceFirst("(?s).*::get\\([^,]*,(.*)\\)", "$1"));
    if (enumeration == null
        || value == null
        || !definition.format.replaceAll("`[^`]*`", "").strip().startsWith("$")) {
      return null;
    }
    return "#"
        + definition.name.replaceFirst("\\.", "<")
        + definition
            .format
            .replace("` `", "\0")
            .replaceAll("[`\\s]", "")
            .replace('\0', ' ')
            .replaceFirst("\\$\\w+", Matcher.quoteReplacement(enumeration.keywords(value)))
        + ">";
  }

  private @Nullable String literal(Storage storage, Object value, @Nullable Def attribute) {
    if (storage instanceof Storage.Listed(Storage member)) {
      return value instanceof List<?> list
          ? joined(list, "[", each -> literal(member, each, null), "]")
          : null;
    }
    if (!(storage instanceof Storage.Plain plain)) {
      return null;
    }
    boolean isEmpty = value instanceof List<?> list && list.isEmpty();
    Object number =
        isEmpty
            ? Long.valueOf(0)
            : value instanceof Boolean truth ? Long.valueOf(truth ? 1 : 0) : value;
    if (plain.kind() instanceof As.ArrayOf) {
      return value instanceof List<?> list
          ? joined(list, "array<" + plain.valueType() + (isEmpty ? "" : ": "), String::valueOf, ">")
          : null;
    }
    if (plain.kind() instanceof As.Bool) {
      return number instanceof Long bit ? String.valueOf(bit != 0) : null;
    }
    if (plain.kind() instanceof As.Text || plain.javaType().equals("StringAttr")) {
      return isEmpty
          ? "\"\""
          : value instanceof String text ? StringAttr.get(reader.context, text).toString() : null;
    }
    if (number instanceof Number given && !plain.valueType().isEmpty()) {
      Type type = reader.context.parseType(plain.valueType());
      return (type instanceof FloatType
              ? FloatAttr.get(type, given.doubleValue())
              : IntegerAttr.get(type, given.longValue()))
          .toString();
    }
    if (value instanceof Type type) {
      return type.toString();
    }
    return attribute != null && value instanceof List<?> list ? aggregate(attribute, list) : null;
  }

  private @Nullable String aggregate(Def attribute, List<?> list) {
    if (attribute.has("baseAttr")) {
      return aggregate(attribute.def("baseAttr"), list);
    }
    String storageType = CppReader.plainName(attribute.text("storageType"));
    if (attribute.has("elementAttr")) {
      Def element = attribute.def("elementAttr");
      return joined(
          list,
          "[",
          each -> literal(reader.storages.ofAttribute(element).storage(), each, element),
          "]");
    }
    Matcher width =
        Pattern.compile("getIntegerType\\((\\d+)\\)").matcher(attribute.text("constBuilderCall"));
    if (storageType.equals("DenseIntElementsAttr") && !list.isEmpty() && width.find()) {
      return joined(
          list,
          "dense<[",
          String::valueOf,
          "]> : tensor<" + list.size() + "xi" + width.group(1) + ">");
    }
    return !list.isEmpty()
        ? null
        : storageType.equals("ArrayAttr")
            ? "[]"
            : storageType.equals("DictionaryAttr") ? "{}" : null;
  }

  private static @Nullable String joined(
      List<?> list, String open, Function<Object, @Nullable String> member, String close) {
    StringJoiner text = new StringJoiner(", ", open, close);
    for (Object each : list) {
      String written = member.apply(each);
      if (written == null) {
        return null;
      }
      text.add(written);
    }
    return text.toString();
  }
}
