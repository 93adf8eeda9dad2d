package org.mlir4j.ir.presburger;

import java.util.List;
import java.util.stream.Stream;

/**
 * A union of polyhedra of one dimension. Any first-order formula over integer sums can be put this
 * way.
 */
public record PresburgerSet(int dimensions, List<Polyhedron> parts) {
  /** Checks the parts' dimensions. */
  public PresburgerSet {
    parts = List.copyOf(parts);
    for (Polyhedron part : parts) {
      if (part.dimensions() != dimensions) {
        throw new IllegalArgumentException(part + " does not have " + dimensions + " dimensions");
      }
    }
  }

  /** The points of one polyhedron. */
  public static PresburgerSet of(Polyhedron only) {
    return new PresburgerSet(only.dimensions(), List.of(only));
  }

  /** Whether there is no point. */
  public boolean isEmpty() {
    return parts.stream().allMatch(Polyhedron::isEmpty);
  }

  /** Whether a point belongs. */
  public boolean contains(long... point) {
    return parts.stream().anyMatch(part -> part.contains(point));
  }

  /** The points that are in either. */
  public PresburgerSet union(PresburgerSet other) {
    return new PresburgerSet(
        dimensions, Stream.concat(parts.stream(), other.parts.stream()).toList());
  }

  /** The points that are in both. */
  public PresburgerSet intersect(PresburgerSet other) {
    return new PresburgerSet(
        dimensions,
        parts.stream()
            .flatMap(part -> other.parts.stream().map(part::intersect))
            .filter(part -> !part.isProvablyEmpty())
            .toList());
  }

  /** The points that are not in the other. */
  public PresburgerSet subtract(PresburgerSet other) {
    if (other.dimensions != dimensions) {
      throw new IllegalArgumentException(
          "the sets have " + dimensions + " and " + other.dimensions + " dimensions");
    }
    List<Polyhedron> left = parts;
    for (Polyhedron removed : other.parts) {
      left = left.stream().flatMap(part -> part.subtract(removed).stream()).toList();
    }
    return new PresburgerSet(dimensions, left);
  }

  /** The points that do not belong. */
  public PresburgerSet complement() {
    return of(Polyhedron.builder(dimensions).build()).subtract(this);
  }

  /** Whether every point is in the other. */
  public boolean isSubsetOf(PresburgerSet other) {
    return subtract(other).isEmpty();
  }

  /** Whether both have the same points, however they are described. */
  public boolean hasSamePoints(PresburgerSet other) {
    return isSubsetOf(other) && other.isSubsetOf(this);
  }

  /**
   * The values that some expressions take together. With variables as the expressions, this is a
   * projection.
   */
  public PresburgerSet image(List<Linear> expressions) {
    return new PresburgerSet(
        expressions.size(), parts.stream().map(part -> part.image(expressions)).toList());
  }
}
