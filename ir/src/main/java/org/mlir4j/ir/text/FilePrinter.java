package org.mlir4j.ir.text;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;

/** Writes an op as a file: the aliases that it uses, and the op. */
public final class FilePrinter {
  private final PrintOptions given;
  private final Output text = new Output();

  /** A printer that has no text yet. */
  public FilePrinter(PrintOptions options) {
    given = options;
  }

  /** Adds an op to the text. One that lies inside another gets no aliases and no line end. */
  public FilePrinter print(Operation op) {
    return print(op, ExternalResources.NONE);
  }

  /** As {@link #print(Operation)}, with what a file kept for tools. */
  public FilePrinter print(Operation op, ExternalResources external) {
    PrintOptions options = optionsFor(op, given);
    if (options.localScope || op.isAttached()) {
      text.put(attempt(op, new FileState(options, FileState.Phase.WITHOUT_ALIASES), external));
      return this;
    }
    FileState file = new FileState(options, FileState.Phase.HOPEFUL);
    try {
      text.put(attempt(op, file, external));
    } catch (FileState.NeedsSurvey e) {
      file.phase = FileState.Phase.COLLECTING;
      attempt(op, file, ExternalResources.NONE);
      file.aliases.chooseNames();
      file.phase = FileState.Phase.WITH_ALIASES;
      try {
        text.put(attempt(op, file, external));
      } catch (FileState.NeedsSurvey _) {
        file.inOrder = true;
        text.put(attempt(op, file, external));
      }
    }
    return this;
  }

  private static PrintOptions optionsFor(Operation op, PrintOptions wanted) {
    return wanted.generic || wanted.verified || isValid(op)
        ? wanted
        : wanted.generic(true).exclusive(false);
  }

  private static boolean isValid(Operation op) {
    try {
      op.verify();
      return true;
    } catch (MlirException e) {
      return false;
    }
  }

  /** The name, such as {@code %0#1}, that each value inside an op has in the op's text. */
  public static Function<Value, String> valueNames(Operation op) {
    ValueNames names = new ValueNames(PrintOptions.DEFAULT);
    names.nameInside(op, 0);
    return lookUpIn(names);
  }

  /** The name that each value in and around an op has when the op is printed with these options. */
  public static Function<Value, String> valueNames(Operation op, PrintOptions options) {
    return lookUpIn(namesAround(op, optionsFor(RegionPrinter.scopeOf(op), options)));
  }

  /** The text of a block that lies in an op, with its label and without aliases. */
  public static String text(Block block) {
    Operation parent = block.parentRegion().owner();
    PrintOptions options = optionsFor(parent, PrintOptions.DEFAULT);
    OpPrinter printer =
        new OpPrinter(
            new FileState(options, FileState.Phase.WITHOUT_ALIASES), namesAround(parent, options));
    printer.regions.printBlock(block, true, null);
    return printer.out.toString();
  }

  private static ValueNames namesAround(Operation op, PrintOptions options) {
    Operation scope = RegionPrinter.scopeOf(op);
    ValueNames names = new ValueNames(options.exclusive(false));
    names.nameResults(scope);
    names.nameInside(scope, 0);
    return names;
  }

  private static Function<Value, String> lookUpIn(ValueNames names) {
    return value -> {
      Output out = new Output();
      names.printUse(out, value);
      return out.toString();
    };
  }

  private static Output attempt(Operation op, FileState file, ExternalResources external) {
    OpPrinter printer = new OpPrinter(file, new ValueNames(file.options));
    try {
      file.aliases.printDefinitions(printer, false);
      printer.regions.printRoot(op);
      if (file.phase != FileState.Phase.WITHOUT_ALIASES) {
        file.aliases.printDefinitions(printer.print('\n'), true);
      }
      if (!op.isAttached() && !(file.resources.isEmpty() && external.groups().isEmpty())) {
        MetadataSyntax.print(printer, external);
      }
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
    return printer.out;
  }

  /** Writes the text, in UTF-8. */
  public void writeTo(OutputStream stream) throws IOException {
    text.writeTo(stream);
  }

  /** The text. */
  @Override
  public String toString() {
    return text.toString();
  }
}
