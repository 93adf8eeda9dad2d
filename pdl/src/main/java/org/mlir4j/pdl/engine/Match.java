package org.mlir4j.pdl.engine;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.Rewriter;

/** A pattern that matches an op, and what it has found. Applying it runs its rewrite. */
final class Match implements Pattern {
  /** What all matches of one pattern share. */
  record Rule(String name, int benefit, Operation source, Program rewrite) {}

  final Rule rule;
  private final Frame frame;
  private final List<Operation> parts;

  private Match(Rule rule, Frame frame, List<Operation> parts) {
    this.rule = rule;
    this.frame = frame;
    this.parts = parts;
  }

  /** The step that notes a match, unless one that is as good has been found. */
  static Step recorder(Program matcher, Flow.RecordMatchOp op, Program rewrite) {
    Rule rule = new Rule(op.rewriter().leaf().value(), op.benefit(), op, rewrite);
    int[] inputs = matcher.slots(op.inputs());
    int[] matched = matcher.slots(op.matchedOps());
    Step next = matcher.step(op.dest());
    return frame -> {
      if (frame.match == null || frame.match.rule.benefit < rule.benefit) {
        Frame arguments = new Frame(rewrite);
        for (int i = 0; i < inputs.length; i++) {
          arguments.slots[i] = frame.slots[inputs[i]];
        }
        List<Operation> parts = new ArrayList<>(matched.length);
        for (int slot : matched) {
          if (frame.slots[slot] instanceof Operation part) {
            parts.add(part);
          }
        }
        frame.match = new Match(rule, arguments, parts);
      }
      return next;
    };
  }

  @Override
  public String name() {
    return rule.name;
  }

  @Override
  public boolean apply(Operation op, Rewriter rewriter) {
    Edit edit = new Edit(rewriter, parts);
    frame.edit = edit;
    try {
      Step.runFrom(rule.rewrite.entry, frame);
      edit.verify(rule.source);
    } catch (MlirException e) {
      throw e.note(
          op.location(), "while pattern '" + rule.name + "' rewrote this '" + op.opName() + "'");
    }
    return true;
  }
}
