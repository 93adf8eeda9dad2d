package org.mlir4j.pdl.transform;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.Entities;
import org.mlir4j.pdl.EntityKind;

/**
 * A way from the root op to an entity. Equal ways are one object, so that patterns can share
 * questions.
 */
final class Position {
  /**
   * The last step. Of two questions that are otherwise alike, the one with the earlier step is
   * asked first.
   */
  enum Step {
    OP,
    OPERAND,
    OPERAND_GROUP,
    ATTRIBUTE,
    CONSTRAINT_RESULT,
    RESULT,
    RESULT_GROUP,
    TYPE,
    ATTRIBUTE_CONSTANT,
    TYPE_CONSTANT,
    USERS,
    EACH
  }

  /** Its methods are spelled out, as those that a record is given are slow in a cold JVM. */
  private record Key(Step step, EntityKind kind, @Nullable Object detail) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && step == key.step
          && kind == key.kind
          && Objects.equals(detail, key.detail);
    }

    @Override
    public int hashCode() {
      return 31 * step.hashCode() + Objects.hashCode(detail);
    }
  }

  final @Nullable Position parent;
  final Step step;
  final EntityKind kind;

  /** The index, the name or the constant that the step needs. */
  final @Nullable Object detail;

  /** How many ops lie between the root and here. */
  final int depth;

  private final Map<Key, Position> children = new ConcurrentHashMap<>();

  /** By the topic, the other position or the call. */
  private final Map<Object, Question> questions = new ConcurrentHashMap<>();

  /** The root op. */
  Position() {
    this(null, new Key(Step.OP, EntityKind.OPERATION, null));
  }

  private Position(@Nullable Position parent, Key key) {
    this.parent = parent;
    step = key.step;
    kind = key.kind;
    detail = key.detail;
    depth = parent == null ? 0 : parent.depth + (step == Step.OP ? 1 : 0);
  }

  Position then(Step next, EntityKind reached, @Nullable Object nextDetail) {
    Key key = new Key(next, reached, nextDetail);
    Position known = children.get(key);
    return known != null ? known : children.computeIfAbsent(key, _ -> new Position(this, key));
  }

  /** The question that looks only at the entity here. */
  Question question(Question.Topic topic) {
    Question known = questions.get(topic);
    return known != null
        ? known
        : questions.computeIfAbsent(topic, _ -> new Question(this, topic, List.of(this), null));
  }

  /** Whether the entity here is the one at another position. */
  Question isSameAs(Position other) {
    return questions.computeIfAbsent(
        other, _ -> new Question(this, Question.Topic.EQUALS, List.of(this, other), null));
  }

  /** Whether a constraint holds, whose deepest argument is here. */
  Question satisfies(Question.Call call) {
    return questions.computeIfAbsent(
        call, _ -> new Question(this, Question.Topic.CONSTRAINT, call.arguments(), call));
  }

  /** The op that defines the value here, or that a loop is at. */
  Position op() {
    return then(Step.OP, EntityKind.OPERATION, null);
  }

  Position type() {
    return then(Step.TYPE, kind.types(), null);
  }

  /** Where one of a pattern op's operands is. From the first range on, they count as groups. */
  Position operand(List<Value> operands, int index) {
    return member(Step.OPERAND, Step.OPERAND_GROUP, operands, index);
  }

  /** As {@link #operand}, for the results that have these types. */
  Position result(List<Value> types, int index) {
    return member(Step.RESULT, Step.RESULT_GROUP, types, index);
  }

  Position result(Entities.Projection projection) {
    return projection instanceof Entities.ResultsOp group
        ? then(Step.RESULT_GROUP, EntityKind.of(group.val()), group.index())
        : then(Step.RESULT, EntityKind.VALUE, ((Entities.ResultOp) projection).index());
  }

  private Position member(Step single, Step group, List<Value> members, int index) {
    boolean range = EntityKind.of(members.get(index)).isRange();
    boolean grouped = range;
    for (int i = 0; !grouped && i < index; i++) {
      grouped = EntityKind.of(members.get(i)).isRange();
    }
    return then(
        grouped ? group : single,
        range ? EntityKind.VALUES : EntityKind.VALUE,
        range && members.size() == 1 ? null : index);
  }
}
