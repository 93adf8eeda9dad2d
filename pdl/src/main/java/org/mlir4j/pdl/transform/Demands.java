package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.Actions;
import org.mlir4j.pdl.Entities;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.OperationOp;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.transform.Question.Topic;

/** What one pattern needs to be so, and where it finds each of its values. */
final class Demands {
  final PatternOp pattern;
  final List<Question.Demand> list = new ArrayList<>();

  /** The op at which matching starts. */
  final OperationOp start;

  private final Position root;
  private final Map<Value, Position> positions = new HashMap<>();
  private final Nesting nesting = new Nesting();

  Demands(PatternOp pattern, Position root) {
    this.pattern = pattern;
    this.root = root;
    Roots roots = new Roots(pattern);
    start = roots.start();
    bind(start.handle(), root);
    for (int i = 0; i < roots.climbs().size(); i++) {
      climb(roots.climbs().get(i), i + 1);
    }
    for (Operation op : pattern.bodyRegion().entry()) {
      addUnreached(op);
    }
  }

  Position positionOf(Value value) {
    Position position = positions.get(value);
    if (position == null) {
      throw MlirException.at(
          value.location(), "this is not connected to the matched operations, so it has no value");
    }
    return position;
  }

  private void demand(Position position, Topic topic, Object answer) {
    list.add(new Question.Demand(position.question(topic), answer));
  }

  private void demandEqual(Position position, Position other) {
    list.add(new Question.Demand(position.isSameAs(other), true));
  }

  /** Notes where a value is. If that is known already, both places must hold the same. */
  private boolean place(Value value, Position position) {
    Position known = positions.putIfAbsent(value, position);
    if (known != null) {
      boolean deeper = position.depth > known.depth;
      demandEqual(deeper ? position : known, deeper ? known : position);
    }
    return known == null;
  }

  private void bind(Value value, Position position) {
    Operation source = requireNonNull(value.definingOp());
    if (!place(value, position)) {
      return;
    }
    if (source instanceof OperationOp op) {
      bindOp(op, position, -1);
      return;
    }
    boolean isAll = position.step == Position.Step.OPERAND_GROUP && position.detail == null;
    if (source instanceof Entities.Projection projection) {
      if (projection.attribute("index") != null) {
        demand(position, Topic.EXISTS, true);
      }
      demand(position.op(), Topic.EXISTS, true);
      demandEqual(position.op().result(projection), position);
      bind(projection.parent(), position.op());
      return;
    }
    if (position.step == Position.Step.ATTRIBUTE || (source instanceof Entities.Input && !isAll)) {
      demand(position, Topic.EXISTS, true);
    }
    Attribute constant = Entities.constantOf(source);
    if (constant != null) {
      demand(
          position, position.step == Position.Step.TYPE ? Topic.TYPE : Topic.ATTRIBUTE, constant);
    } else if ((source instanceof Entities.Input || source instanceof Entities.AttributeOp)
        && source.operandCount() == 1) {
      bind(source.operandAt(0), position.type());
    }
  }

  private void bindOp(OperationOp op, Position position, int knownOperand) {
    if (!nesting.enter()) {
      throw op.error("the pattern nests deeper than the limit of %s", Nesting.LIMIT);
    }
    String name = op.name();
    if (position != root) {
      demand(position, Topic.EXISTS, true);
    }
    if (name != null) {
      demand(position, Topic.NAME, name);
    }
    List<Value> operands = op.operandValues();
    List<Value> types = op.typeValues();
    demandCount(position, operands, Topic.OPERANDS, Topic.OPERANDS_AT_LEAST);
    demandCount(position, types, Topic.RESULTS, Topic.RESULTS_AT_LEAST);
    List<String> names = op.attributeValueNames();
    for (int i = 0; i < names.size(); i++) {
      bind(
          op.attributeValues().get(i),
          position.then(Position.Step.ATTRIBUTE, EntityKind.ATTRIBUTE, names.get(i)));
    }
    for (int i = 0; i < operands.size(); i++) {
      if (i != knownOperand) {
        bind(operands.get(i), position.operand(operands, i));
      }
    }
    for (int i = 0; i < types.size(); i++) {
      Position result = position.result(types, i);
      if (result.detail != null) {
        demand(result, Topic.EXISTS, true);
      }
      bind(types.get(i), result.type());
    }
    nesting.leave();
  }

  private void demandCount(Position op, List<Value> members, Topic exactly, Topic atLeast) {
    int singles = 0;
    for (int i = 0; i < members.size(); i++) {
      singles += EntityKind.of(members.get(i)).isRange() ? 0 : 1;
    }
    if (singles == members.size() || singles > 0) {
      demand(op, singles == members.size() ? exactly : atLeast, singles);
    }
  }

  /** Goes from a value that has been found, through its users, up to another root. */
  private void climb(List<Value> path, int loop) {
    for (int i = 1; i < path.size(); i++) {
      Value value = path.get(i);
      Position below = positionOf(path.get(i - 1));
      if (positions.containsKey(value)) {
        continue;
      }
      if (value.definingOp() instanceof OperationOp op) {
        Position user =
            below
                .then(Position.Step.USERS, EntityKind.OPERATIONS, null)
                .then(Position.Step.EACH, EntityKind.OPERATION, loop)
                .op();
        int index = op.operandValues().indexOf(path.get(i - 1));
        demandEqual(user.operand(op.operandValues(), index), below);
        positions.put(value, user);
        bindOp(op, user, index);
      } else {
        positions.put(
            value, below.result((Entities.Projection) requireNonNull(value.definingOp())));
      }
    }
  }

  /** Constraints, and what only they or the rewrite use. */
  private void addUnreached(Operation op) {
    if (op instanceof Actions.ApplyNativeConstraintOp constraint) {
      addConstraint(constraint);
    } else if (op.resultCount() == 0 || positions.containsKey(op.resultAt(0))) {
      return;
    } else if (op instanceof Entities.Projection projection) {
      Position result = positionOf(projection.parent()).result(projection);
      positions.put(op.resultAt(0), result);
      if (result.detail != null) {
        demand(result, Topic.EXISTS, true);
      }
    } else if (Entities.constantOf(op) != null) {
      EntityKind kind = EntityKind.of(op.resultAt(0));
      Position.Step step =
          kind == EntityKind.ATTRIBUTE
              ? Position.Step.ATTRIBUTE_CONSTANT
              : Position.Step.TYPE_CONSTANT;
      positions.put(op.resultAt(0), root.then(step, kind, Entities.constantOf(op)));
    }
  }

  private void addConstraint(Actions.ApplyNativeConstraintOp op) {
    List<Position> arguments = op.args().stream().map(this::positionOf).toList();
    Position deepest =
        Collections.max(arguments, Comparator.comparingInt(argument -> argument.depth));
    Question question =
        deepest.satisfies(
            new Question.Call(op.name(), arguments, op.resultTypes(), op.isNegated()));
    for (int i = 0; i < op.resultCount(); i++) {
      place(op.resultAt(i), question.outcome(root, i));
    }
    list.add(new Question.Demand(question, true));
  }
}
