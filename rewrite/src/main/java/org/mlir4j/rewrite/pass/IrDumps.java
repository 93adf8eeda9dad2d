package org.mlir4j.rewrite.pass;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;

/** Shows the IR before and after passes. */
public final class IrDumps implements PassObserver {
  /**
   * What to show.
   *
   * @param before the names of the passes before which the IR is shown
   * @param after the names of those after which it is shown
   * @param onlyOnChange whether to leave out a pass that changed nothing
   * @param onlyOnFailure whether to leave out a pass that did not fail
   * @param moduleScope whether to show the outermost op, not the one that the pass ran on
   */
  public record Choice(
      Predicate<String> before,
      Predicate<String> after,
      boolean onlyOnChange,
      boolean onlyOnFailure,
      boolean moduleScope) {}

  private final Choice choice;
  private final PrintOptions options;
  private final BiConsumer<String, String> output;

  /** The text before each pass that is running, where only changes are to be shown. */
  private final Deque<String> earlier = new ArrayDeque<>();

  /** An observer that gives the output each pass's name and dump. */
  public IrDumps(Choice choice, PrintOptions options, BiConsumer<String, String> output) {
    this.choice = choice;
    this.options = options;
    this.output = output;
  }

  @Override
  public void before(ScheduledPass pass, Operation op) {
    earlier.push(choice.onlyOnChange ? text(op) : "");
    if (choice.before.test(pass.name())) {
      show(pass, "Before " + pass.name(), op);
    }
  }

  @Override
  public void after(ScheduledPass pass, Operation op) {
    String before = earlier.pop();
    if (choice.after.test(pass.name())
        && !choice.onlyOnFailure
        && (before.isEmpty() || !before.equals(text(op)))) {
      show(pass, "After " + pass.name(), op);
    }
  }

  @Override
  public void failed(ScheduledPass pass, Operation op) {
    earlier.pop();
    if (choice.after.test(pass.name())) {
      show(pass, "After " + pass.name() + " Failed", op);
    }
  }

  private String text(Operation op) {
    return new FilePrinter(options).print(op).toString().stripTrailing();
  }

  private void show(ScheduledPass pass, String when, Operation op) {
    Operation shown = op;
    while (choice.moduleScope && shown.isAttached()) {
      shown = shown.parentRegion().owner();
    }
    output.accept(
        pass.name(), "// -----// IR Dump " + when + " //----- //\n" + text(shown) + "\n\n");
  }
}
