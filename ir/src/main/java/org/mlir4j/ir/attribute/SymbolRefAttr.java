package org.mlir4j.ir.attribute;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/**
 * {@code @f} or {@code @outer::@f}: the names that lead from the nearest symbol table to a symbol.
 */
public final class SymbolRefAttr extends Attribute {
  private final List<StringAttr> path;

  private SymbolRefAttr(List<StringAttr> path) {
    super(path.getFirst().context(), path);
    this.path = path;
  }

  /** The reference along a path of at least one name. */
  public static SymbolRefAttr get(List<StringAttr> path) {
    return path.getFirst().context().unique(new SymbolRefAttr(List.copyOf(path)));
  }

  /** The reference to a symbol of the nearest table. */
  public static SymbolRefAttr get(StringAttr name) {
    return get(List.of(name));
  }

  /** As {@link #get(StringAttr)}. */
  public static SymbolRefAttr get(Context context, String name) {
    return get(StringAttr.get(context, name));
  }

  /** The names, outermost first. */
  public List<StringAttr> path() {
    return path;
  }

  /** The symbol's own name. */
  public StringAttr leaf() {
    return path.getLast();
  }

  /** Whether there is only one name. */
  public boolean isFlat() {
    return path.size() == 1;
  }

  /** This reference once the symbol at a path has a new name. */
  public SymbolRefAttr renamed(List<StringAttr> oldPath, StringAttr name) {
    if (path.size() < oldPath.size() || !path.subList(0, oldPath.size()).equals(oldPath)) {
      return this;
    }
    List<StringAttr> changed = new ArrayList<>(path);
    changed.set(oldPath.size() - 1, name);
    return get(changed);
  }

  @Override
  public void printInFull(Printer printer) {
    for (int i = 0; i < path.size(); i++) {
      printer.print(i == 0 ? "" : "::").printSymbolName(path.get(i));
    }
  }
}
