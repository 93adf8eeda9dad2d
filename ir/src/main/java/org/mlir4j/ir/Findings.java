package org.mlir4j.ir;

import java.util.IdentityHashMap;
import java.util.function.Supplier;

/** What verifiers have worked out while checking one isolated op, kept so that it is done once. */
public final class Findings {
  private final IdentityHashMap<Class<?>, Object> byKind = new IdentityHashMap<>(2);

  Findings() {}

  /** The one object of a class, which is made when it is first asked for. */
  public <T> T get(Class<T> kind, Supplier<T> maker) {
    Object found = byKind.get(kind);
    if (found == null) {
      found = maker.get();
      byKind.put(kind, found);
    }
    return kind.cast(found);
  }
}
