package org.mlir4j.ir.location;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/** {@code loc(fused<metadata>[a, b])}: the places of ops that became one. */
public final class FusedLocation extends Location {
  private final List<Location> parts;
  private final @Nullable Attribute metadata;

  private FusedLocation(Context context, List<Location> parts, @Nullable Attribute metadata) {
    super(context, parts, metadata);
    this.parts = parts;
    this.metadata = metadata;
  }

  /** The simplest location that names all of these. */
  public static Location get(
      Context context, List<? extends Location> locations, @Nullable Attribute metadata) {
    Set<Location> parts = new LinkedHashSet<>();
    for (Location location : locations) {
      if (location instanceof FusedLocation fused && Objects.equals(fused.metadata, metadata)) {
        parts.addAll(fused.parts);
      } else if (!(location instanceof UnknownLocation)) {
        parts.add(location);
      }
    }
    List<Location> list = parts.isEmpty() ? List.of(context.unknownLocation()) : List.copyOf(parts);
    return list.size() == 1 && metadata == null
        ? list.getFirst()
        : context.unique(new FusedLocation(context, list, metadata));
  }

  /** The places. */
  public List<Location> parts() {
    return parts;
  }

  /** What is said about the fusion, if anything. */
  public @Nullable Attribute metadata() {
    return metadata;
  }

  @Override
  public void printInside(Printer printer) {
    printer.print("fused");
    if (metadata != null) {
      printer.print('<').print(metadata).print('>');
    }
    printer.print('[').printSeparated(parts, printer::printNestedLocation).print(']');
  }
}
