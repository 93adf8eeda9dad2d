package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * The labels of values, such as {@code %cst} and {@code %cst_0}. Each is unique in its scope, and
 * is known by a number.
 */
final class Labels {
  private static final int CACHED_CONSTANTS = 512;
  private static final int BARE = -1;

  /** What an op asked for, cleaned. */
  private static final class Stem {
    final String text;
    final byte[] bytes;

    /**
     * Where a number after an underscore starts at its end, which makes it look like another stem
     * with a suffix; or 0.
     */
    final int lookalike;

    boolean taken;

    Stem(String text) {
      this.text = text;
      bytes = text.getBytes(UTF_8);
      int digits = text.length();
      while (digits > 0 && Scanner.isDigit(text.charAt(digits - 1))) {
        digits--;
      }
      lookalike =
          digits > 0
                  && digits < text.length()
                  && text.length() - digits < 10
                  && text.charAt(digits - 1) == '_'
              ? digits
              : 0;
    }
  }

  private record Cached(OpDefinition definition, Attribute value, Type type, Stem stem) {}

  private final Map<String, Stem> stems = new HashMap<>();
  private final @Nullable Cached[] constants = new Cached[CACHED_CONSTANTS];
  private boolean hasLookalikes;
  // By label.
  private Stem[] stemOf = new Stem[16];
  private int[] suffixOf = new int[16];
  private int count;

  /** Which stem has each suffix that is in use. */
  private final List<Stem> bySuffix = new ArrayList<>();

  Labels() {}

  /** Labels for one thread, which carry on from these. */
  Labels(Labels outer) {
    for (int label = 0; label < outer.count; label++) {
      Stem stem = stem(outer.stemOf[label].text);
      stem.taken |= outer.suffixOf[label] == BARE;
      record(stem, outer.suffixOf[label]);
    }
    outer.bySuffix.forEach(stem -> bySuffix.add(stem(stem.text)));
  }

  int count() {
    return count;
  }

  int suffixCount() {
    return bySuffix.size();
  }

  /** Frees the labels from one number up to another, and the suffixes past a count. */
  void release(int from, int to, int suffixCount) {
    for (int label = from; label < to; label++) {
      stemOf[label].taken &= suffixOf[label] != BARE;
    }
    while (bySuffix.size() > suffixCount) {
      bySuffix.removeLast();
    }
  }

  /** A label for a result, or -1 if its op asks for none. */
  int forResult(Operation op, int index) {
    Attribute value = op.definition().isConstant() ? op.resultAt(index).constant() : null;
    if (!(value instanceof IntegerAttr)) {
      return add(op.resultLabel(index));
    }
    int slot = (value.hashCode() >>> 16) & (CACHED_CONSTANTS - 1);
    Cached cached = constants[slot];
    if (cached == null
        || cached.value != value
        || cached.definition != op.definition()
        || cached.type != op.resultAt(index).type()) {
      String wanted = op.resultLabel(index);
      if (wanted == null || wanted.isEmpty()) {
        return -1;
      }
      cached = new Cached(op.definition(), value, op.resultAt(index).type(), stem(wanted));
      constants[slot] = cached;
    }
    return add(cached.stem);
  }

  /** A label like the one that is wanted, or -1 if none is. */
  int add(@Nullable String wanted) {
    return wanted == null || wanted.isEmpty() ? -1 : add(stem(wanted));
  }

  private int add(Stem stem) {
    if (!stem.taken && (stem.lookalike == 0 || !isSuffixedLabel(stem))) {
      stem.taken = true;
      return record(stem, BARE);
    }
    do {
      bySuffix.add(stem);
    } while (hasLookalikes && stem(stem.text + "_" + (bySuffix.size() - 1)).taken);
    return record(stem, bySuffix.size() - 1);
  }

  private boolean isSuffixedLabel(Stem stem) {
    int suffix = Integer.parseInt(stem.text.substring(stem.lookalike));
    return suffix < bySuffix.size() && (bySuffix.get(suffix).text + "_" + suffix).equals(stem.text);
  }

  private int record(Stem stem, int suffix) {
    if (count == stemOf.length) {
      stemOf = Arrays.copyOf(stemOf, 2 * count);
      suffixOf = Arrays.copyOf(suffixOf, 2 * count);
    }
    stemOf[count] = stem;
    suffixOf[count] = suffix;
    return count++;
  }

  private Stem stem(String wanted) {
    Stem stem = stems.get(wanted);
    if (stem == null) {
      String clean = sanitized(wanted);
      stem = clean.equals(wanted) ? new Stem(clean) : stem(clean);
      stems.put(wanted, stem);
      hasLookalikes |= stem.lookalike > 0;
    }
    return stem;
  }

  /** A label that reads back, and that no numbered value or argument can have. */
  private static String sanitized(String label) {
    boolean numbered =
        Scanner.isDigit(label.charAt(0))
            || (label.startsWith("arg") && label.length() > 3 && Scanner.isDigit(label.charAt(3)));
    boolean clean = !numbered;
    for (int i = 0; clean && i < label.length(); i++) {
      clean =
          label.charAt(i) < 0x80 && (Scanner.isWordPart(label.charAt(i)) || label.charAt(i) == '-');
    }
    return clean ? label : (numbered ? "_" : "") + label.replaceAll("[^\\w$.-]", "_");
  }

  void print(Output out, int label) {
    out.put(stemOf[label].bytes);
    if (suffixOf[label] != BARE) {
      out.put('_');
      out.putDecimal(suffixOf[label]);
    }
  }
}
