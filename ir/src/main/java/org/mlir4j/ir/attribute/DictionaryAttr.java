package org.mlir4j.ir.attribute;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/** {@code {a = 1, flag}}: attributes sorted by name. */
public final class DictionaryAttr extends Attribute {
  private final List<NamedAttribute> entries;

  private DictionaryAttr(Context context, List<NamedAttribute> entries) {
    super(context, flatten(entries));
    this.entries = entries;
  }

  private static Object[] flatten(List<NamedAttribute> entries) {
    Object[] key = new Object[2 * entries.size()];
    for (int i = 0; i < entries.size(); i++) {
      key[2 * i] = entries.get(i).name();
      key[2 * i + 1] = entries.get(i).value();
    }
    return key;
  }

  /** The dictionary. Of entries with one name, the last counts. */
  public static DictionaryAttr get(Context context, List<NamedAttribute> entries) {
    if (entries.size() <= 1) {
      return context.unique(new DictionaryAttr(context, List.copyOf(entries)));
    }
    Map<StringAttr, NamedAttribute> sorted = new TreeMap<>();
    for (int i = 0; i < entries.size(); i++) {
      sorted.put(entries.get(i).name(), entries.get(i));
    }
    return context.unique(new DictionaryAttr(context, List.copyOf(sorted.values())));
  }

  /** The entries. */
  public List<NamedAttribute> entries() {
    return entries;
  }

  /** Whether there are none. */
  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** The attribute of this name. */
  public @Nullable Attribute get(String name) {
    for (int i = 0; i < entries.size(); i++) {
      if (entries.get(i).name().value().equals(name)) {
        return entries.get(i).value();
      }
    }
    return null;
  }

  /** This dictionary with an entry set, or removed for null. */
  public DictionaryAttr with(String name, @Nullable Attribute value) {
    List<NamedAttribute> changed = new ArrayList<>(entries);
    changed.removeIf(entry -> entry.name().value().equals(name));
    if (value != null) {
      changed.add(NamedAttribute.of(name, value));
    }
    return get(context(), changed);
  }

  @Override
  public void printInFull(Printer printer) {
    printer.printDictionary(entries);
  }
}
