package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The questions of many patterns, merged so that patterns share what they ask. At each node, every
 * match is recorded and every question asked in turn; an answer leads to a further node.
 */
final class DecisionTree {
  final Deque<Demands> matches = new ArrayDeque<>();
  final Map<Question, Map<Object, DecisionTree>> questions = new LinkedHashMap<>();

  private DecisionTree() {}

  /** What decides how early a question is asked. */
  private static final class Rank {
    final Question question;
    final int arrival;

    /** The longest chain of constraints whose results it needs. */
    int stage;

    /** How often it is asked. */
    long uses;

    /** How common the other questions of its patterns are. */
    long company;

    Rank(Question question, int arrival) {
      this.question = question;
      this.arrival = arrival;
    }
  }

  private static final Comparator<Rank> ORDER =
      Comparator.<Rank>comparingInt(rank -> rank.stage)
          .thenComparingLong(rank -> -rank.uses)
          .thenComparingLong(rank -> -rank.company)
          .thenComparingInt(rank -> rank.question.position().depth)
          .thenComparing(rank -> rank.question.position().step)
          .thenComparing(rank -> rank.question.topic())
          .thenComparingInt(rank -> rank.arrival);

  static DecisionTree of(List<Demands> patterns) {
    Map<Question, Rank> ranks = new HashMap<>();
    List<List<Rank>> asked = new ArrayList<>();
    for (Demands pattern : patterns) {
      asked.add(
          pattern.list.stream()
              .map(demand ->
                  ranks.computeIfAbsent(
                      demand.question(), question -> new Rank(question, ranks.size())))
              .toList());
      asked.getLast().forEach(rank -> rank.uses++);
    }
    DecisionTree tree = new DecisionTree();
    for (List<Rank> own : asked) {
      long total = own.stream().mapToLong(rank -> rank.uses * rank.uses).sum();
      own.forEach(rank -> rank.company += total);
      // A constraint comes after those whose results it takes, but a comparison may come before.
      own.stream().filter(rank -> rank.question.call() != null).forEach(rank -> stage(rank, ranks));
      own.forEach(rank -> stage(rank, ranks));
    }
    for (int i = 0; i < patterns.size(); i++) {
      tree.add(patterns.get(i), asked.get(i).stream().distinct().sorted(ORDER).toList());
    }
    return tree;
  }

  private static void stage(Rank rank, Map<Question, Rank> ranks) {
    for (Position input : rank.question.inputs()) {
      if (input.detail instanceof Question.Outcome outcome) {
        rank.stage = Math.max(rank.stage, requireNonNull(ranks.get(outcome.question())).stage + 1);
      }
    }
  }

  private void add(Demands pattern, List<Rank> order) {
    Map<Question, Object> answers = new HashMap<>();
    for (Question.Demand demand : pattern.list) {
      Object other = answers.put(demand.question(), demand.answer());
      if (other != null && !other.equals(demand.answer())) {
        throw pattern.pattern.error(
            "it can never match: something must be both %s and %s", other, demand.answer());
      }
    }
    DecisionTree node = this;
    for (Rank rank : order) {
      node =
          node.questions
              .computeIfAbsent(rank.question, _ -> new LinkedHashMap<>())
              .computeIfAbsent(answers.get(rank.question), _ -> new DecisionTree());
    }
    node.matches.addFirst(pattern);
  }
}
