package org.mlir4j.ir.presburger;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.affine.AffineMap;

/**
 * Pairs of points. In {@code pairs}, the first {@code inputs} coordinates are those of the source,
 * and the rest those of the target.
 */
public record PresburgerRelation(int inputs, PresburgerSet pairs) {
  /**
   * The graph of an affine map whose expressions are linear. Its symbols follow its dimensions as
   * inputs.
   */
  public static PresburgerRelation of(AffineMap map) {
    if (!map.isPureAffine()) {
      throw new IllegalArgumentException(map + " is not linear");
    }
    Polyhedron.Builder graph = Polyhedron.builder(map.inputCount() + map.resultCount());
    for (int i = 0; i < map.resultCount(); i++) {
      graph.equal(
          Linear.variable(map.inputCount() + i),
          graph.linear(
              map.result(i),
              Polyhedron.coordinates(0, map.dimCount()),
              Polyhedron.coordinates(map.dimCount(), map.inputCount())));
    }
    return new PresburgerRelation(map.inputCount(), PresburgerSet.of(graph.build()));
  }

  /** How many coordinates a target has. */
  public int outputs() {
    return pairs.dimensions() - inputs;
  }

  /** The sources. */
  public PresburgerSet domain() {
    return pairs.image(Polyhedron.coordinates(0, inputs));
  }

  /** The targets. */
  public PresburgerSet range() {
    return pairs.image(Polyhedron.coordinates(inputs, pairs.dimensions()));
  }

  /** Each pair, turned round. */
  public PresburgerRelation inverse() {
    return new PresburgerRelation(
        outputs(),
        pairs.image(
            joined(
                Polyhedron.coordinates(inputs, pairs.dimensions()),
                Polyhedron.coordinates(0, inputs))));
  }

  /** The targets of these sources. */
  public PresburgerSet apply(PresburgerSet sources) {
    return new PresburgerRelation(0, sources).then(this).pairs;
  }

  /** The pairs that a step of this relation and then one of the next join. */
  public PresburgerRelation then(PresburgerRelation next) {
    int dimensions = inputs + next.outputs();
    List<Polyhedron> parts = new ArrayList<>();
    for (Polyhedron first : pairs.parts()) {
      for (Polyhedron second : next.pairs.parts()) {
        Polyhedron.Builder both = Polyhedron.builder(dimensions);
        List<Linear> middle = Stream.generate(both::hidden).limit(outputs()).toList();
        parts.add(
            both.within(first, joined(Polyhedron.coordinates(0, inputs), middle))
                .within(second, joined(middle, Polyhedron.coordinates(inputs, dimensions)))
                .build());
      }
    }
    return new PresburgerRelation(inputs, new PresburgerSet(dimensions, parts));
  }

  private static List<Linear> joined(List<Linear> a, List<Linear> b) {
    return Stream.concat(a.stream(), b.stream()).toList();
  }
}
