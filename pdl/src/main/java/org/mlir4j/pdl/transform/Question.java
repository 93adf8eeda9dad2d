package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.pdl.PdlType;

/**
 * Something to ask about the entity at a {@link Position}, which makes equal questions one object.
 */
final class Question {
  /** Of two questions that are otherwise alike, the one with the earlier topic is asked first. */
  enum Topic {
    EXISTS,
    NAME,
    TYPE,
    ATTRIBUTE,
    OPERANDS_AT_LEAST,
    OPERANDS,
    RESULTS_AT_LEAST,
    RESULTS,
    EQUALS,
    CONSTRAINT
  }

  record Call(String name, List<Position> arguments, List<Type> results, boolean negated) {}

  /** The detail of the position of a constraint's result. */
  record Outcome(Question question, int index) {}

  /** The answer that one pattern needs: a constant, a name, a count, or true. */
  record Demand(Question question, Object answer) {}

  final Position position;
  final Topic topic;

  /** The positions that it looks at. */
  final List<Position> inputs;

  /** The constraint that is asked. */
  final @Nullable Call call;

  Question(Position position, Topic topic, List<Position> inputs, @Nullable Call call) {
    this.position = position;
    this.topic = topic;
    this.inputs = inputs;
    this.call = call;
  }

  /** Where a constraint's result is. */
  Position outcome(Position root, int index) {
    return root.then(
        Position.Step.CONSTRAINT_RESULT,
        ((PdlType) requireNonNull(call).results.get(index)).kind(),
        new Outcome(this, index));
  }
}
