package org.mlir4j.rewrite.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest {
  private static final List<String> NODES =
      IntStream.range(0, 8).mapToObj(Integer::toString).toList();

  @Test
  void componentsAreMutuallyReachableAndComeAfterTheirTargets() {
    Random random = new Random(7);
    for (int round = 0; round < 300; round++) {
      Map<String, Set<String>> edges = new HashMap<>();
      NODES.forEach(node ->
          edges.put(
              node,
              NODES.stream().filter(_ -> random.nextInt(6) == 0).collect(Collectors.toSet())));
      List<List<String>> components = Components.of(NODES, edges::get);
      Map<String, Integer> position = new HashMap<>();
      components.forEach(
          members -> members.forEach(node -> position.put(node, components.indexOf(members))));
      for (String from : NODES) {
        for (String to : NODES) {
          assertThat(position.get(from).equals(position.get(to)))
              .isEqualTo(reach(from, edges).contains(to) && reach(to, edges).contains(from));
        }
        assertThat(edges.get(from)).allMatch(to -> position.get(to) <= position.get(from));
      }
    }
  }

  private static Set<String> reach(String from, Map<String, Set<String>> edges) {
    Set<String> reached = new HashSet<>(Set.of(from));
    NODES.forEach(_ -> List.copyOf(reached).forEach(node -> reached.addAll(edges.get(node))));
    return reached;
  }
}
