package org.mlir4j.ir.text;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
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
    boolean whole = !options.localScope && !op.isAttached();
    FileState file =
        new FileState(options, whole ? FileState.Phase.DRAFT : FileState.Phase.WITHOUT_ALIASES);
    OpPrinter draft = new OpPrinter(file, new ValueNames(options));
    try {
      draft.regions.printRoot(op);
      Printer printer = whole ? finish(draft.out, file) : draft;
      if (!op.isAttached() && !(file.resources.isEmpty() && external.groups().isEmpty())) {
        MetadataSyntax.print(printer, external);
      }
      text.put(printer.out);
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
    return this;
  }

  /** Chooses the aliases that a draft calls for, defines them, and fills its gaps. */
  private static Printer finish(Output draft, FileState file) {
    List<Output.Piece> pieces = draft.pieces();
    file.phase = FileState.Phase.COLLECTING;
    Printer collector = new Printer(file);
    for (Output.Piece piece : pieces) {
      if (piece instanceof Gap gap && gap.call() != Gap.Call.NONE) {
        collector.collect(gap.value(), gap.form(), gap.call() == Gap.Call.DEFERRABLE);
        collector.out.clear();
      }
    }
    file.aliases.chooseNames();
    file.phase = FileState.Phase.WITH_ALIASES;
    Printer printer = new Printer(file);
    file.aliases.printDefinitions(printer, false);
    for (Output.Piece piece : pieces) {
      if (!(piece instanceof Gap gap)) {
        printer.out.put(piece);
      } else if (gap.form() != Printer.Form.NOT_AT_ALL) {
        printer.print(gap.value(), gap.form());
      }
    }
    file.aliases.printDefinitions(printer.print('\n'), true);
    return printer;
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
