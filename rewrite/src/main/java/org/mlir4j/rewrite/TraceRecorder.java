package org.mlir4j.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.FileLocation;

/** Collects what one attempt after another does, for a {@link PatternTrace}. */
final class TraceRecorder implements RewriteListener {
  private final PatternTrace trace;
  private final RewriteListener next;
  private final Set<Operation> touched = new LinkedHashSet<>();
  private final List<Value> replacements = new ArrayList<>();
  private @Nullable Operation subject;
  private String heading = "";
  private String before = "";

  TraceRecorder(PatternTrace trace, RewriteListener next) {
    this.trace = trace;
    this.next = next;
  }

  /** A pattern or a fold is about to be tried. */
  void begin(String name, Operation op) {
    touched.clear();
    replacements.clear();
    subject = trace.shows(name, op) ? op : null;
    if (subject != null) {
      FileLocation file = op.location().file();
      heading = (file == null ? "" : file.position() + ": ") + name + " on '" + op.opName() + "'";
      before = lines("-", op);
    }
  }

  /** The attempt changed the IR. */
  void finish() {
    if (subject == null) {
      return;
    }
    StringBuilder text = new StringBuilder(heading).append('\n').append(before);
    for (Operation op : touched) {
      boolean user =
          op != subject
              && !replacements.isEmpty()
              && !Collections.disjoint(op.allOperands(), replacements);
      if (!op.isErased() && op.isAttached() && !isInsideTouched(op)) {
        text.append(lines(user ? " " : "+", op));
      }
    }
    subject = null;
    trace.output().accept(text.toString());
  }

  private boolean isInsideTouched(Operation op) {
    for (Operation outer = op.parentOp(); outer != null; outer = outer.parentOp()) {
      if (touched.contains(outer)) {
        return true;
      }
    }
    return false;
  }

  private static String lines(String mark, Operation op) {
    return op.toString()
        .lines()
        .map(line -> "  " + mark + " " + line + "\n")
        .collect(Collectors.joining());
  }

  @Override
  public void inserted(Operation op) {
    touched.add(op);
    next.inserted(op);
  }

  @Override
  public void modified(Operation op) {
    touched.add(op);
    next.modified(op);
  }

  @Override
  public void replacing(Operation op, List<? extends Value> values) {
    replacements.addAll(values);
    next.replacing(op, values);
  }

  @Override
  public void erasing(Operation op) {
    next.erasing(op);
  }

  @Override
  public void applied(Pattern pattern, Operation op) {
    finish();
    next.applied(pattern, op);
  }

  @Override
  public void declined(Pattern pattern, Operation op, @Nullable String reason) {
    if (subject != null) {
      trace.output().accept(heading + " declined" + (reason == null ? "" : ": " + reason) + "\n");
    }
    next.declined(pattern, op, reason);
  }
}
