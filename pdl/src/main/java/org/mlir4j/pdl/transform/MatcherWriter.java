package org.mlir4j.pdl.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.pdl.interp.PdlInterp;
import org.mlir4j.pdl.transform.Question.Topic;

/** Writes a {@link DecisionTree} as the blocks of the matcher function. */
final class MatcherWriter {
  private final Builder builder;
  private final Position root;
  private final SymbolTable rewriters;

  private final Nesting nesting = new Nesting();

  /** The values that dominate the current block, in the order made. */
  private final LinkedHashMap<Position, Value> values = new LinkedHashMap<>();

  private final Set<Value> matchedOps = new LinkedHashSet<>();

  /** Where to go when a question fails. Inside a loop, that is its next round. */
  private Block failure;

  MatcherWriter(Flow.FuncOp matcher, Position root, SymbolTable rewriters) {
    this.root = root;
    this.rewriters = rewriters;
    failure = matcher.body().entry();
    builder = Builder.atEnd(failure);
    values.put(root, failure.argument(0));
  }

  void write(DecisionTree tree) {
    write(tree, builder.insertionBlock(), null);
  }

  /**
   * Each match and question has a block, which goes on to the next when it is done. The last goes
   * to the exit, or ends the function.
   */
  private void write(DecisionTree tree, Block first, @Nullable Block exit) {
    List<Runnable> parts = new ArrayList<>();
    tree.matches.forEach(match -> parts.add(() -> record(match)));
    tree.questions.forEach((question, answers) -> parts.add(() -> ask(question, answers)));
    if (exit == null) {
      parts.add(() -> PdlInterp.finalize(builder));
    }
    if (!nesting.enter()) {
      throw MlirException.at(
          builder.location(), "a pattern asks more questions than the limit of %s", Nesting.LIMIT);
    }
    List<Block> blocks = new ArrayList<>(List.of(first));
    while (blocks.size() < parts.size()) {
      blocks.add(first.parentRegion().addBlock());
    }
    blocks.add(exit == null ? first : exit);
    for (int i = parts.size() - 1; i >= 0; i--) {
      int known = values.size();
      failure = blocks.get(i + 1);
      builder.insertAtEnd(blocks.get(i));
      parts.get(i).run();
      while (values.size() > known) {
        values.pollLastEntry();
      }
    }
    nesting.leave();
  }

  private Block newBlock() {
    return builder.insertionBlock().parentRegion().addBlock();
  }

  private void ask(Question question, Map<Object, DecisionTree> answers) {
    Value subject = valueAt(question.position);
    boolean isOp = question.position.kind == EntityKind.OPERATION;
    if (isOp) {
      matchedOps.add(subject);
    }
    if (answers.size() == 1) {
      answers.forEach((answer, next) -> {
        List<Value> inputs = question.inputs.stream().map(this::valueAt).toList();
        Block success = newBlock();
        check(question, inputs, answer, success, failure);
        write(next, success, failure);
      });
    } else if (question.topic == Topic.OPERANDS_AT_LEAST
        || question.topic == Topic.RESULTS_AT_LEAST) {
      askThresholds(question, subject, answers);
    } else {
      askWhich(question, subject, answers);
    }
    if (isOp) {
      matchedOps.remove(subject);
    }
  }

  private void check(Question question, List<Value> inputs, Object answer, Block yes, Block no) {
    Value subject = inputs.getFirst();
    Topic topic = question.topic;
    switch (topic) {
      case EXISTS -> PdlInterp.isNotNull(builder, yes, no, subject);
      case NAME -> PdlInterp.checkOperationName(builder, yes, no, subject, (String) answer);
      case ATTRIBUTE -> PdlInterp.checkAttribute(builder, yes, no, subject, (Attribute) answer);
      case OPERANDS, OPERANDS_AT_LEAST ->
          PdlInterp.checkOperandCount(
              builder, yes, no, subject, (Integer) answer, topic != Topic.OPERANDS);
      case RESULTS, RESULTS_AT_LEAST ->
          PdlInterp.checkResultCount(
              builder, yes, no, subject, (Integer) answer, topic != Topic.RESULTS);
      case EQUALS -> PdlInterp.areEqual(builder, yes, no, subject, inputs.get(1));
      case TYPE -> {
        if (answer instanceof TypeAttr type) {
          PdlInterp.checkType(builder, yes, no, subject, type.value());
        } else {
          PdlInterp.checkTypes(builder, yes, no, subject, RewriteWriter.types(answer));
        }
      }
      case CONSTRAINT -> {
        Question.Call call = requireNonNull(question.call);
        Operation op =
            PdlInterp.applyConstraint(
                builder, call.results(), yes, no, call.name(), inputs, call.negated());
        for (int i = 0; i < op.resultCount(); i++) {
          values.put(question.outcome(root, i), op.resultAt(i));
        }
      }
    }
  }

  /** Several may hold at once, so they are asked from the lowest up, until one fails. */
  private void askThresholds(Question question, Value subject, Map<Object, DecisionTree> answers) {
    Block first = builder.insertionBlock();
    Block exit = failure;
    Block higher = exit;
    List<Integer> counts = answers.keySet().stream().map(Integer.class::cast).sorted().toList();
    for (Integer count : counts.reversed()) {
      Block test = count.equals(counts.getFirst()) ? first : first.parentRegion().addBlock();
      Block success = first.parentRegion().addBlock();
      builder.insertAtEnd(test);
      check(question, List.of(subject), count, success, exit);
      write(requireNonNull(answers.get(count)), success, higher);
      higher = test;
    }
  }

  private void askWhich(Question question, Value subject, Map<Object, DecisionTree> answers) {
    Block block = builder.insertionBlock();
    Block exit = failure;
    List<Block> cases = new ArrayList<>();
    for (DecisionTree next : answers.values()) {
      cases.add(block.parentRegion().addBlock());
      write(next, cases.getLast(), exit);
    }
    builder.insertAtEnd(block);
    Stream<Object> keys = answers.keySet().stream();
    switch (question.topic) {
      case NAME ->
          PdlInterp.switchOperationName(
              builder, exit, cases, subject, keys.map(String.class::cast).toList());
      case ATTRIBUTE ->
          PdlInterp.switchAttribute(
              builder,
              exit,
              cases,
              subject,
              ArrayAttr.get(builder.context(), keys.map(Attribute.class::cast).toList()));
      case OPERANDS -> PdlInterp.switchOperandCount(builder, exit, cases, subject, counts(keys));
      case RESULTS -> PdlInterp.switchResultCount(builder, exit, cases, subject, counts(keys));
      default -> {
        if (question.position.kind.isRange()) {
          PdlInterp.switchTypes(
              builder, exit, cases, subject, keys.map(RewriteWriter::types).toList());
        } else {
          PdlInterp.switchType(
              builder, exit, cases, subject, keys.map(key -> ((TypeAttr) key).value()).toList());
        }
      }
    }
  }

  private DenseElementsAttr counts(Stream<Object> keys) {
    Type i32 = builder.context().i32();
    List<WideInt> counts = keys.map(key -> IntegerAttr.get(i32, (Integer) key).value()).toList();
    return DenseElementsAttr.ofIntegers(VectorType.get(i32, counts.size()), counts);
  }

  private void record(Rule rule) {
    Demands match = rule.demands();
    PatternOp pattern = match.pattern;
    List<Value> inputs = new ArrayList<>();
    for (Value input : rule.rewrite().inputs) {
      inputs.add(valueAt(match.positionOf(input)));
    }
    List<String> made = rule.rewrite().madeOps;
    SymbolRefAttr name =
        SymbolRefAttr.get(
            List.of(
                StringAttr.get(builder.context(), PdlInterp.REWRITERS),
                rewriters.insert(rule.rewrite().function)));
    PdlInterp.recordMatch(
            builder,
            inputs,
            List.copyOf(matchedOps),
            name,
            match.start.name(),
            made.isEmpty() ? null : made,
            pattern.benefit(),
            failure)
        .setLocation(pattern.location());
  }

  private Value valueAt(Position position) {
    Value value = values.get(position);
    if (value == null) {
      value = reach(position, valueAt(requireNonNull(position.parent)));
      values.put(position, value);
    }
    return value;
  }

  private Value reach(Position position, Value from) {
    Type type = position.kind.type(builder.context());
    Object detail = position.detail;
    return switch (position.step) {
      case OP ->
          EntityKind.of(from) == EntityKind.OPERATION
              ? from
              : PdlInterp.getDefiningOp(builder, from);
      case OPERAND -> PdlInterp.getOperand(builder, from, (Integer) requireNonNull(detail));
      case OPERAND_GROUP -> PdlInterp.getOperands(builder, type, from, (Integer) detail);
      case RESULT -> PdlInterp.getResult(builder, from, (Integer) requireNonNull(detail));
      case RESULT_GROUP -> PdlInterp.getResults(builder, type, from, (Integer) detail);
      case ATTRIBUTE -> PdlInterp.getAttribute(builder, from, (String) requireNonNull(detail));
      case TYPE ->
          EntityKind.of(from) == EntityKind.ATTRIBUTE
              ? PdlInterp.getAttributeType(builder, from)
              : PdlInterp.getValueType(builder, type, from);
      case ATTRIBUTE_CONSTANT, TYPE_CONSTANT ->
          RewriteWriter.constant(builder, position.kind, (Attribute) requireNonNull(detail));
      case USERS ->
          PdlInterp.getUsers(
              builder,
              EntityKind.of(from).isRange()
                  ? PdlInterp.extract(builder, EntityKind.VALUE.type(builder.context()), from, 0)
                  : from);
      case EACH -> enterLoop(from, type);
      case CONSTRAINT_RESULT ->
          throw new IllegalStateException("a constraint is asked before its results are used");
    };
  }

  private Value enterLoop(Value range, Type member) {
    Region body = PdlInterp.foreach(builder, range, failure).region();
    Block entry = body.addBlock();
    failure = builder.addBlock(body, List.of(), _ -> PdlInterp.continueOp(builder));
    builder.insertAtEnd(entry);
    return entry.addArgument(member, builder.location());
  }
}
