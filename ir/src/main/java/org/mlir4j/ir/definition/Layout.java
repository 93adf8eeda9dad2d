package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;

/** How an op's operands, results, regions or successors are divided among its fields. */
public final class Layout {
  private final List<Field> fields;
  private final int[] variadicsBefore;
  private final int variadics;
  private final int sizesProperty;

  Layout(List<Field> fields, int sizesProperty) {
    this.fields = fields;
    this.sizesProperty = sizesProperty;
    variadics = variadicCount(fields);
    variadicsBefore = new int[fields.size() + 1];
    for (int i = 0; i < fields.size(); i++) {
      variadicsBefore[i + 1] = variadicsBefore[i] + (fields.get(i).arity() == Arity.ONE ? 0 : 1);
    }
  }

  static int variadicCount(List<Field> fields) {
    int count = 0;
    for (int i = 0; i < fields.size(); i++) {
      count += fields.get(i).arity() == Arity.ONE ? 0 : 1;
    }
    return count;
  }

  /** How many fields there are. */
  public int fieldCount() {
    return variadicsBefore.length - 1;
  }

  /** Whether every field holds exactly one. */
  public boolean isFixed() {
    return variadics == 0;
  }

  /** The property that records each field's size, or -1 if the total tells. */
  public int sizesProperty() {
    return sizesProperty;
  }

  /** Where a field starts among the op's {@code total} members. */
  public int start(Operation op, int total, int field) {
    return variadicsBefore[field] == 0 ? field : startAfterVariadic(op, total, field);
  }

  private int startAfterVariadic(Operation op, int total, int field) {
    if (sizesProperty < 0) {
      return field + variadicsBefore[field] * (variadicLength(total) - 1);
    }
    DenseArrayAttr sizes = sizes(op);
    int start = 0;
    for (int i = 0; i < field; i++) {
      start += (int) sizes.get(i);
    }
    return start;
  }

  /** How many of the op's {@code total} members a field holds. */
  public int length(Operation op, int total, int field) {
    return sizesProperty >= 0 ? (int) sizes(op).get(field) : lengthFromTotal(total, field);
  }

  private int lengthFromTotal(int total, int field) {
    return holdsOne(field) ? 1 : variadicLength(total);
  }

  /** Whether a field holds exactly one. */
  public boolean holdsOne(int field) {
    return variadicsBefore[field] == variadicsBefore[field + 1];
  }

  /**
   * How many of {@code total} members each field of an op that is being made holds. Throws if they
   * do not divide.
   */
  public int[] lengths(OpState state, int total, String noun) {
    if (sizesProperty >= 0) {
      return checkedSizes(state.propertyAt(sizesProperty), total, noun).toInts();
    }
    verifyTotal(total, noun);
    int[] lengths = new int[fieldCount()];
    for (int i = 0; i < lengths.length; i++) {
      lengths[i] = lengthFromTotal(total, i);
    }
    return lengths;
  }

  private DenseArrayAttr checkedSizes(@Nullable Attribute stored, int total, String noun) {
    if (stored instanceof DenseArrayAttr sizes
        && sizes.size() == fieldCount()
        && sumsTo(sizes, total)) {
      return sizes;
    }
    throw MlirException.of(
        "the segment sizes must divide its %s %s(s) among %s fields", total, noun, fieldCount());
  }

  /** The members of one field. */
  public <T> List<T> slice(Operation op, List<T> all, int field) {
    int start = start(op, all.size(), field);
    int length = length(op, all.size(), field);
    return length == all.size() ? all : all.subList(start, start + length);
  }

  private int variadicLength(int total) {
    return (total - (fieldCount() - variadics)) / variadics;
  }

  private DenseArrayAttr sizes(Operation op) {
    return (DenseArrayAttr) requireNonNull(op.propertyAt(sizesProperty));
  }

  private void verifyTotal(int total, String noun) {
    int required = fieldCount() - variadics;
    if (variadics == 0
        ? total != required
        : total < required || (total - required) % variadics != 0) {
      throw MlirException.of(
          "it needs %s%s %s(s), but has %s",
          variadics == 0 ? "" : "at least ", required, noun, total);
    }
  }

  /** Throws unless each field holds an allowed number of the op's members. */
  void verify(Operation op, int total, String noun) {
    if (variadics == 0 && total == variadicsBefore.length - 1) {
      return;
    }
    if (sizesProperty < 0) {
      verifyTotal(total, noun);
    } else {
      checkedSizes(op.propertyAt(sizesProperty), total, noun);
    }
    for (int i = 0; i < fields.size(); i++) {
      Arity arity = fields.get(i).arity();
      int length = length(op, total, i);
      if (arity == Arity.ONE ? length != 1 : arity == Arity.OPTIONAL && length > 1) {
        throw MlirException.of("'%s' cannot hold %s %ss", fields.get(i).name(), length, noun);
      }
    }
  }

  /** Whether sizes, none of them negative, add up to a total. */
  public static boolean sumsTo(DenseArrayAttr sizes, int total) {
    long left = total;
    for (int i = 0; i < sizes.size(); i++) {
      if (sizes.get(i) < 0) {
        return false;
      }
      left -= sizes.get(i);
    }
    return left == 0;
  }
}
