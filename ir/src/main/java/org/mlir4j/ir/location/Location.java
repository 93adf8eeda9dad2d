package org.mlir4j.ir.location;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.text.Printer;

/** Where an op or a block argument comes from. */
public abstract sealed class Location extends Attribute
    permits UnknownLocation, FileLocation, NameLocation, CallSiteLocation, FusedLocation {
  Location(Context context, @Nullable Object... key) {
    super(context, key);
  }

  /** Writes what stands inside {@code loc(...)}. */
  public abstract void printInside(Printer printer);

  /** The first place in a file that this names, if any. For a call site, that is in the callee. */
  public final @Nullable FileLocation file() {
    Deque<Uniqued> pending = new ArrayDeque<>(List.of(this));
    Set<Uniqued> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    while (!pending.isEmpty()) {
      Uniqued next = pending.pop();
      if (next instanceof FileLocation file) {
        return file;
      }
      if (next instanceof Location && seen.add(next)) {
        List<Uniqued> children = new ArrayList<>();
        next.forEachChild(children::add);
        children.reversed().forEach(pending::push);
      }
    }
    return null;
  }

  @Override
  public final String alias() {
    return "loc";
  }

  @Override
  public final void printInFull(Printer printer) {
    printInside(printer.print("loc("));
    printer.print(')');
  }
}
