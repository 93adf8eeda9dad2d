package org.mlir4j.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.rewrite.pass.PassObserver;
import org.mlir4j.rewrite.pass.ScheduledPass;

/** Shows the IR before and after passes, on standard error. */
final class IrDumps implements PassObserver {
  private final Console console;
  private final CommandLine line;
  private final PrintOptions options;

  /** The text before each pass that is running, where only changes are to be shown. */
  private final Deque<String> earlier = new ArrayDeque<>();

  IrDumps(Console console, CommandLine line, PrintOptions options, Context context) {
    this.console = console;
    this.line = line;
    this.options = options;
    Stream.concat(line.words(OptFlags.BEFORE).stream(), line.words(OptFlags.AFTER).stream())
        .forEach(name -> PassDefinition.get(context, name));
  }

  static boolean areWanted(CommandLine line) {
    return line.has(OptFlags.BEFORE)
        || line.has(OptFlags.AFTER)
        || line.isOn(OptFlags.BEFORE_ALL)
        || line.isOn(OptFlags.AFTER_ALL)
        || line.isOn(OptFlags.AFTER_CHANGE)
        || line.isOn(OptFlags.AFTER_FAILURE);
  }

  @Override
  public void before(ScheduledPass pass, Operation op) {
    earlier.push(line.isOn(OptFlags.AFTER_CHANGE) ? text(op) : "");
    if (line.isOn(OptFlags.BEFORE_ALL) || line.words(OptFlags.BEFORE).contains(pass.name())) {
      show("Before " + pass.name(), op);
    }
  }

  @Override
  public void after(ScheduledPass pass, Operation op) {
    String before = earlier.pop();
    if (isWantedAfter(pass)
        && !line.isOn(OptFlags.AFTER_FAILURE)
        && (before.isEmpty() || !before.equals(text(op)))) {
      show("After " + pass.name(), op);
    }
  }

  @Override
  public void failed(ScheduledPass pass, Operation op) {
    earlier.pop();
    if (isWantedAfter(pass)) {
      show("After " + pass.name() + " Failed", op);
    }
  }

  private boolean isWantedAfter(ScheduledPass pass) {
    return line.has(OptFlags.AFTER)
        ? line.words(OptFlags.AFTER).contains(pass.name())
        : line.isOn(OptFlags.AFTER_ALL)
            || line.isOn(OptFlags.AFTER_CHANGE)
            || line.isOn(OptFlags.AFTER_FAILURE);
  }

  private String text(Operation op) {
    return new FilePrinter(options).print(op).toString().stripTrailing();
  }

  private void show(String when, Operation op) {
    Operation shown = op;
    while (line.isOn(OptFlags.MODULE_SCOPE) && shown.isAttached()) {
      shown = shown.parentRegion().owner();
    }
    console.log("// -----// IR Dump " + when + " //----- //\n" + text(shown) + "\n\n");
  }
}
