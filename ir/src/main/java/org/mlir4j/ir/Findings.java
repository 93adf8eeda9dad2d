package org.mlir4j.ir;

import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What verifiers have worked out while checking one isolated op, kept so that it is done once. */
public final class Findings {
  private @Nullable IdentityHashMap<Class<?>, Object> byKind;

  Findings() {}

  void forget() {
    byKind = null;
  }

  /** The one object of a class, which is made when it is first asked for. */
  public <T> T get(Class<T> kind, Supplier<T> maker) {
    IdentityHashMap<Class<?>, Object> known = byKind == null ? new IdentityHashMap<>(2) : byKind;
    byKind = known;
    Object found = known.get(kind);
    if (found == null) {
      found = maker.get();
      known.put(kind, found);
    }
    return kind.cast(found);
  }
}
