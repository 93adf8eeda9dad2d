package org.mlir4j.llvm.importer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;

/** Brings calls that earlier releases of LLVM wrote to today's form. */
final class OlderIntrinsics {
  private OlderIntrinsics() {}

  /** Drops an argument that is no longer passed. Returns it if it is an alignment. */
  static @Nullable Long upgrade(CallSite site, String name) {
    if (name.startsWith("llvm.lifetime.") && site.arguments.size() == 2) {
      drop(site, 0);
    }
    if (!name.startsWith("llvm.masked.") || site.arguments.size() != 4) {
      return null;
    }
    int position =
        name.startsWith("llvm.masked.load") || name.startsWith("llvm.masked.gather") ? 1 : 2;
    return drop(site, position) instanceof Value value
            && value.constant() instanceof IntegerAttr alignment
        ? Long.valueOf(alignment.longValue())
        : null;
  }

  private static @Nullable Object drop(CallSite site, int position) {
    site.argumentAttributes.remove(position);
    return site.arguments.remove(position);
  }

  /** The op for the end of a coroutine still has the result that the call once had. */
  static List<Type> results(CallSite site, String name) {
    return name.equals("llvm.coro.end") ? List.of(site.result) : site.results();
  }
}
