package org.mlir4j.rewrite.conversion;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.rewrite.Folding;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.RewriteListener;
import org.mlir4j.rewrite.conversion.Treatments.Treatment;

/** One run of a {@link Conversion}. It recurses from an op to the ops that its pattern made. */
final class ConversionRun implements RewriteListener {

  private final Conversion conversion;
  private final boolean full;
  private final BiConsumer<Operation, List<String>> leftBehind;
  private final ConversionRewriter rewriter;
  private final Casts casts;

  /** A stack: the ops that the patterns in {@link #lineage} made or changed. */
  private final List<Operation> touched = new ArrayList<>();

  /** The patterns whose output is being converted, outermost first. */
  private final List<Pattern> lineage = new ArrayList<>();

  private final Set<Operation> exempt = Collections.newSetFromMap(new IdentityHashMap<>(2));

  /** Why each pattern so far declined the current op. */
  private final List<@Nullable String> reasons = new ArrayList<>();

  private final Treatments treatments;
  private final List<Operation> ops = new ArrayList<>();
  private boolean changed;

  @SuppressWarnings("NullAway") // The rewriter only keeps its listener.
  ConversionRun(
      Conversion conversion,
      Context context,
      boolean full,
      BiConsumer<Operation, List<String>> leftBehind) {
    this.conversion = conversion;
    this.full = full;
    this.leftBehind = leftBehind;
    treatments = conversion.treatments();
    casts = new Casts(context);
    rewriter = new ConversionRewriter(context, this, conversion.types(), casts, touched);
  }

  /** Converts these ops but nothing inside them, and returns the casts for the runs that will. */
  IdentityHashMap<Operation, Boolean> runOutside(List<Operation> members) {
    for (int i = 0; i < members.size(); i++) {
      legalize(members.get(i));
      casts.sweep();
    }
    return casts.unresolved();
  }

  boolean changed() {
    return changed;
  }

  boolean isExempt(Operation op) {
    return exempt.contains(op);
  }

  /** Converts what is inside the root. It may be called for one root after another. */
  boolean run(Operation root, IdentityHashMap<Operation, Boolean> inherited) {
    ops.clear();
    for (Operation op = Walk.next(root, root); op != null; op = Walk.next(op, root)) {
      ops.add(op);
      casts.adopt(op, inherited);
    }
    for (int i = 0; i < ops.size(); i++) {
      legalize(ops.get(i));
      casts.sweep();
    }
    if (casts.isEmpty()) {
      return changed;
    }
    for (Operation leftover : casts.resolve(conversion.types())) {
      if (full && conversion.target().legality(leftover) != ConversionTarget.Legality.LEGAL) {
        throw MlirException.at(
            leftover.location(),
            "no materialization turns %s into %s, and the target does not allow a cast",
            leftover.operandTypes(),
            leftover.resultTypes());
      }
    }
    return changed;
  }

  private void legalize(Operation op) {
    if (!op.isAttached()
        || op.isErased()
        || casts.owns(op)
        || (!exempt.isEmpty() && exempt.contains(op))) {
      return;
    }
    Treatment kind = treatments.of(op.definition());
    Predicate<Operation> legal = kind.legal();
    if (legal != null && legal.test(op)) {
      if (kind.recursive() != null && kind.recursive().test(op)) {
        op.walk(exempt::add);
      }
    } else if (!fold(op, kind) && !rewrite(op, kind.patterns())) {
      if (full || legal != null) {
        throw failure(op, kind.patterns());
      }
      if (kind.patterns().length > 0) {
        leftBehind.accept(op, explain(kind.patterns()));
      }
    }
  }

  private boolean rewrite(Operation op, Pattern[] patterns) {
    int mark = touched.size();
    reasons.clear();
    for (Pattern pattern : patterns) {
      if (rewriter.apply(pattern, op)) {
        if (!op.isErased()) {
          touched.add(op);
        }
        lineage.add(pattern);
        if (Nesting.exceedsLimit(lineage.size())) {
          throw op.error(
              "conversion does not end; these keep applying: %s",
              lineage.subList(Nesting.LIMIT / 2, lineage.size()).stream()
                  .map(each -> "'" + each.name() + "'")
                  .distinct()
                  .sorted()
                  .collect(Collectors.joining(", ")));
        }
        legalizeTouched(mark, op);
        lineage.removeLast();
        return true;
      }
    }
    return false;
  }

  /** The rewritten op itself counts once, as the last entry, however often it was changed. */
  private void legalizeTouched(int mark, Operation rewritten) {
    changed = true;
    int end = touched.size();
    for (int i = mark; i < end; i++) {
      if (touched.get(i) != rewritten || i == end - 1) {
        legalize(touched.get(i));
      }
    }
    forgetTouched(mark);
  }

  private void forgetTouched(int mark) {
    while (touched.size() > mark) {
      touched.removeLast();
    }
  }

  /** Returns whether the op was dealt with. */
  private boolean fold(Operation op, Treatment kind) {
    for (Folder folder : kind.folders()) {
      List<? extends FoldResult> results = Folding.fold(op, folder);
      if (results != null && results.isEmpty()) {
        changed = true;
        legalize(op);
        return true;
      }
      if (results != null) {
        return replaceFolded(op, results);
      }
    }
    return false;
  }

  /** A fold is passed over if it gives a constant that the conversion could do nothing with. */
  private boolean replaceFolded(Operation op, List<? extends FoldResult> results) {
    int mark = touched.size();
    List<Value> values = Folding.valuesOf(rewriter, op, results);
    List<Operation> constants = touched.subList(mark, touched.size());
    if (values != null && haveProspects(constants)) {
      rewriter.replace(op, values);
      legalizeTouched(mark, op);
      return true;
    }
    constants.reversed().stream()
        .filter(constant -> !constant.isErased())
        .forEach(Operation::erase);
    forgetTouched(mark);
    return false;
  }

  private boolean haveProspects(List<Operation> ops) {
    for (int i = 0; i < ops.size(); i++) {
      Treatment kind = treatments.of(ops.get(i).definition());
      if (kind.patterns().length == 0 && (kind.legal() == null || !kind.legal().test(ops.get(i)))) {
        return false;
      }
    }
    return true;
  }

  private MlirException failure(Operation op, Pattern[] patterns) {
    MlirException failure =
        op.error(
            "it is not legal for the target, and %s",
            patterns.length == 0 ? "there is no pattern for it" : "no pattern converts it");
    explain(patterns).forEach(reason -> failure.note(null, reason));
    if (!lineage.isEmpty()) {
      failure.note(null, "it comes from pattern '" + lineage.getLast().name() + "'");
    }
    return failure;
  }

  private List<String> explain(Pattern[] patterns) {
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < patterns.length; i++) {
      lines.add(
          "pattern '"
              + patterns[i].name()
              + "' declined"
              + (reasons.get(i) == null ? "" : ": " + reasons.get(i)));
    }
    return lines;
  }

  @Override
  public void modified(Operation op) {
    touched.add(op);
  }

  @Override
  public void applied(Pattern pattern, Operation op) {
    conversion.listener.applied(pattern, op);
  }

  @Override
  public void declined(Pattern pattern, Operation op, @Nullable String reason) {
    reasons.add(reason);
    conversion.listener.declined(pattern, op, reason);
  }
}
