package org.mlir4j.ir.bytecode;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * Numbers the things that a tape refers to, without making an object to look one up. An op stands
 * for its properties.
 */
final class Referents {
  final List<Object> all = new ArrayList<>();
  private @Nullable Object[] keys = new Object[64];

  /** For each key, its hash and its number. */
  private int[] facts = new int[2 * keys.length];

  int number(Object referent) {
    int hash = hash(referent);
    int mask = keys.length - 1;
    int slot = hash >>> 8 & mask;
    for (Object key = keys[slot]; key != null; key = keys[slot]) {
      if (key == referent || (facts[2 * slot] == hash && same(key, referent))) {
        return facts[2 * slot + 1];
      }
      slot = (slot + 1) & mask;
    }
    keys[slot] = referent;
    facts[2 * slot] = hash;
    facts[2 * slot + 1] = all.size();
    all.add(referent);
    if (2 * all.size() > keys.length) {
      grow();
    }
    return all.size() - 1;
  }

  private void grow() {
    List<Object> known = List.copyOf(all);
    all.clear();
    keys = new Object[4 * keys.length];
    facts = new int[2 * keys.length];
    known.forEach(this::number);
  }

  private static int hash(Object referent) {
    int hash =
        referent instanceof OpDefinition definition
            ? definition.id()
            : referent instanceof Operation op
                ? op.definition().id() + op.propertiesHash()
                : referent.hashCode();
    hash *= 0x9E3779B9;
    return hash ^ hash << 15 ^ hash >>> 15;
  }

  private static boolean same(Object key, Object referent) {
    return key instanceof Operation op
        ? referent instanceof Operation other
            && op.definition() == other.definition()
            && op.hasSameProperties(other)
        : key.equals(referent);
  }
}
