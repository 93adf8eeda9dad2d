package org.mlir4j.ir.text;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.location.Location;

/**
 * The {@code loc(...)} after an op or an argument. Its alias may be defined further down the file.
 */
record TrailingLocation(@Nullable Location known, String alias, int offset) {
  /** Reads one, if it is next. */
  static @Nullable TrailingLocation read(Parser in) {
    if (!in.at('l') || !in.accept("loc")) {
      return null;
    }
    in.expect('(');
    int start = in.position;
    TrailingLocation location =
        in.at('#')
            ? new TrailingLocation(null, in.take(in.sigilNameEnd()), start)
            : new TrailingLocation(new LocationSyntax(in).read(), "", start);
    if (location.known == null) {
      in.observeUse(start);
    }
    in.expect(')');
    return location;
  }

  Location resolve(Parser in) {
    Uniqued found = known != null ? known : in.scope.aliases.get(alias);
    if (found instanceof Location location) {
      return location;
    }
    throw in.errorAt(
        offset, found == null ? "there is no alias %s" : "%s is not a location", alias);
  }
}
