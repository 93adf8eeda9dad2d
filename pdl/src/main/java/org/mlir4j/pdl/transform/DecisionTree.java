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
  final Deque<Rule> matches = new ArrayDeque<>(1);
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
          .thenComparingInt(rank -> rank.question.position.depth)
          .thenComparing(rank -> rank.question.position.step)
          .thenComparing(rank -> rank.question.topic)
          .thenComparingInt(rank -> rank.arrival);

  static DecisionTree of(List<Rule> rules) {
    Map<Question, Rank> ranks = new HashMap<>();
    List<List<Rank>> asked = new ArrayList<>();
    for (Rule rule : rules) {
      asked.add(count(rule.demands(), ranks));
    }
    for (List<Rank> own : asked) {
      weigh(own, ranks);
    }
    DecisionTree tree = new DecisionTree();
    for (int i = 0; i < rules.size(); i++) {
      asked.get(i).sort(ORDER);
      tree.add(rules.get(i), asked.get(i));
    }
    return tree;
  }

  /** The rank of the question of each demand, which is counted as one more use. */
  private static List<Rank> count(Demands demands, Map<Question, Rank> ranks) {
    List<Rank> own = new ArrayList<>(demands.list.size());
    for (Question.Demand demand : demands.list) {
      own.add(
          ranks.computeIfAbsent(demand.question(), question -> new Rank(question, ranks.size())));
      own.getLast().uses++;
    }
    return own;
  }

  private static void weigh(List<Rank> own, Map<Question, Rank> ranks) {
    long total = 0;
    // A constraint comes after those whose results it takes, but a comparison may come before.
    for (Rank rank : own) {
      total += rank.uses * rank.uses;
      if (rank.question.call != null) {
        stage(rank, ranks);
      }
    }
    for (Rank rank : own) {
      rank.company += total;
      stage(rank, ranks);
    }
  }

  private static void stage(Rank rank, Map<Question, Rank> ranks) {
    for (Position input : rank.question.inputs) {
      if (input.detail instanceof Question.Outcome outcome) {
        rank.stage = Math.max(rank.stage, requireNonNull(ranks.get(outcome.question())).stage + 1);
      }
    }
  }

  /** A question that stands twice in the order is asked once. */
  private void add(Rule rule, List<Rank> order) {
    Demands pattern = rule.demands();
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
      Object answer = answers.remove(rank.question);
      if (answer != null) {
        node =
            node.questions
                .computeIfAbsent(rank.question, _ -> new LinkedHashMap<>())
                .computeIfAbsent(answer, _ -> new DecisionTree());
      }
    }
    node.matches.addFirst(rule);
  }
}
