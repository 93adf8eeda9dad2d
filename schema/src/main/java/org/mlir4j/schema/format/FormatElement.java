package org.mlir4j.schema.format;

import java.util.ArrayList;
import java.util.List;

/** One piece of a parsed assembly format. */
public sealed interface FormatElement {
  /** The elements directly inside this one. */
  default List<FormatElement> children() {
    return List.of();
  }

  /** A keyword or punctuation. */
  record Literal(String text) implements FormatElement {}

  /** Explicit spacing: nothing, one space or a line break. */
  record Space(String text) implements FormatElement {}

  /** {@code $name}, or {@code qualified($name)}, which keeps a dialect's prefix. */
  record Variable(Field field, boolean qualified) implements FormatElement {}

  /** {@code operands}, {@code results}, {@code regions}, {@code successors} or {@code params}. */
  record All(Field.Role role) implements FormatElement {}

  /** {@code type(...)} of a variable, of all operands or of all results. */
  record Types(FormatElement of, boolean qualified) implements FormatElement {}

  /** {@code functional-type(inputs, results)}. */
  record FunctionalType(Types inputs, Types results) implements FormatElement {
    @Override
    public List<FormatElement> children() {
      return List.of(inputs, results);
    }
  }

  /** {@code attr-dict} or {@code attr-dict-with-keyword}. */
  record AttributeDictionary(boolean withKeyword) implements FormatElement {}

  /** {@code prop-dict}. */
  record PropertyDictionary() implements FormatElement {}

  /** {@code (present^)?} or {@code (present^) : (absent)?}. */
  record Group(List<FormatElement> present, FormatElement anchor, List<FormatElement> absent)
      implements FormatElement {
    @Override
    public List<FormatElement> children() {
      List<FormatElement> both = new ArrayList<>(present);
      both.addAll(absent);
      return both;
    }
  }

  /** {@code oilist(...)}: clauses that may come in any order. */
  record Clauses(List<FormatElement> children) implements FormatElement {}

  /** One clause of an {@code oilist}. Its first child is the literal that introduces it. */
  record Clause(List<FormatElement> children) implements FormatElement {}

  /** {@code struct(...)}: {@code name = value} pairs in any order. */
  record Struct(List<FormatElement> children) implements FormatElement {}

  /** {@code custom<Name>(...)}. */
  record Custom(String name, List<FormatElement> children) implements FormatElement {}

  /** {@code ref(...)}: shows a custom directive something that was parsed before it. */
  record Reference(FormatElement to) implements FormatElement {}
}
