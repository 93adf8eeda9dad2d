package org.mlir4j.llvm.importer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;

/**
 * A node of metadata: a tuple, or one with a kind and named fields. An operand is a node, a string
 * attribute, a {@link Constant}, a number, a list of keywords and numbers joined by {@code |}, or
 * null.
 */
final class MetadataNode {
  /** Empty for a tuple. */
  String kind = "";

  boolean distinct;
  int offset;
  final List<String> names = new ArrayList<>();
  final List<@Nullable Object> operands = new ArrayList<>();

  /** A node on an instruction or a global. */
  record Attachment(String kind, MetadataNode node) {}

  int size() {
    return operands.size();
  }

  /** The operand at a position, if there is one of this class. */
  <T> @Nullable T at(int index, Class<T> as) {
    return index >= 0 && index < size() && as.isInstance(operands.get(index))
        ? as.cast(operands.get(index))
        : null;
  }

  <T> @Nullable T field(String name, Class<T> as) {
    return at(names.indexOf(name), as);
  }

  @Nullable MetadataNode node(int index) {
    return at(index, MetadataNode.class);
  }

  @Nullable StringAttr string(int index) {
    return at(index, StringAttr.class);
  }

  /** The string that a tuple starts with, or an empty one. */
  String title() {
    StringAttr title = string(0);
    return title == null ? "" : title.value();
  }

  @Nullable IntegerAttr integer(int index) {
    Constant constant = at(index, Constant.class);
    return constant == null ? null : constant.integer();
  }

  /** An integer operand, without sign. */
  @Nullable Long count(int index) {
    IntegerAttr integer = integer(index);
    return integer == null ? null : integer.value().resize(64, false).longValue();
  }

  long number(String field) {
    Long value = field(field, Long.class);
    return value == null ? 0 : value;
  }

  /** The operands that are nodes. */
  List<MetadataNode> nodes() {
    return operands.stream()
        .filter(MetadataNode.class::isInstance)
        .map(MetadataNode.class::cast)
        .toList();
  }

  /** The integers from a position on, or null if there is anything else. */
  int @Nullable [] integers(int from) {
    int[] values = new int[Math.max(0, size() - from)];
    for (int i = 0; i < values.length; i++) {
      Long value = count(from + i);
      if (value == null) {
        return null;
      }
      values[i] = value.intValue();
    }
    return values;
  }

  MlirException tooDeep(Unit unit) {
    return unit.error(
        offset, "this metadata holds itself, or is nested more than %s deep", Nesting.LIMIT);
  }

  /** The operand at a position, if there is one. */
  @Nullable Object at(int index) {
    return at(index, Object.class);
  }
}
