package org.mlir4j.ods.model;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.EnumDefinition;
import org.mlir4j.ods.cpp.Term;
import org.mlir4j.ods.tablegen.Def;

/**
 * An enum.
 *
 * @param constants for flags, without the one for no bits, and in the order in which they are
 *     printed
 */
public record EnumModel(
    String className,
    Prose prose,
    int width,
    EnumDefinition.@Nullable Flags flags,
    List<Constant> constants,
    EnumDefinition definition) {
  /** One case: its C++ name, its keyword and its value. */
  public record Constant(String symbol, String keyword, long value) {}

  static EnumModel read(Def def) {
    int width = (int) def.number("bitwidth");
    if (width < 1 || width > Long.SIZE) {
      throw def.error("an enum has from 1 to 64 bits, not %s", width);
    }
    boolean isFlags = def.has("separator");
    String none = "none";
    List<Constant> constants = new ArrayList<>();
    List<Constant> groups = new ArrayList<>();
    for (Def each : def.defs("enumerants")) {
      Constant constant =
          new Constant(
              each.string("symbol"),
              each.string("str"),
              each.number("value") & (-1L >>> (Long.SIZE - width)));
      if (isFlags && constant.value == 0) {
        none = constant.keyword;
      } else {
        (isFlags && Long.bitCount(constant.value) > 1 ? groups : constants).add(constant);
      }
    }
    if (isFlags && def.isOn("printBitEnumPrimaryGroups")) {
      constants.addAll(0, groups.reversed());
    } else {
      constants.addAll(groups);
    }
    EnumDefinition.Flags flags =
        isFlags ? new EnumDefinition.Flags(none, "", def.string("separator")) : null;
    List<EnumDefinition.Entry> entries = new ArrayList<>();
    for (Constant constant : constants) {
      entries.add(new EnumDefinition.Entry(constant.keyword, constant.value));
    }
    return new EnumModel(
        def.string("className"),
        new Prose(def.text("summary"), ""),
        width,
        flags,
        constants,
        new EnumDefinition(null, width, flags, entries));
  }

  /** The value of C++ such as {@code Flags::a | Flags::b}, or null. */
  @Nullable Long valueOf(String cpp) {
    long value = 0;
    for (String part : cpp.split("\\|", -1)) {
      String symbol = part.substring(part.lastIndexOf(':') + 1).strip();
      Constant found =
          constants.stream()
              .filter(constant -> constant.symbol.equals(symbol))
              .findFirst()
              .orElse(null);
      boolean isZero =
          symbol.equals("0")
              || symbol.endsWith("{}")
              || symbol.endsWith("()")
              || (flags != null && symbol.matches("\\w+"));
      if (found == null && !isZero) {
        return null;
      }
      value |= found == null ? 0 : found.value;
    }
    return keywords(value).isEmpty() ? null : value;
  }

  /** How a value is written; empty if it is none of this enum's. */
  String keywords(long value) {
    StringJoiner words =
        new StringJoiner(flags == null ? "" : flags.separator())
            .setEmptyValue(flags == null ? "" : flags.none());
    for (Constant constant : constants) {
      if (flags == null && constant.value == value) {
        return constant.keyword.matches("[A-Za-z_][\\w$.]*")
            ? constant.keyword
            : Term.quoted(constant.keyword);
      }
      if (flags != null && (value & constant.value) == constant.value) {
        words.add(constant.keyword);
      }
    }
    return words.toString();
  }
}
