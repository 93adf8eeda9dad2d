package org.mlir4j.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/**
 * Reads as much of a PDLL text as makes sense. PDLL's reader stops at an error of syntax, so the
 * statement there is blanked out, or failing that its whole item, and the text is read again.
 */
final class PdllDraft {
  private static final int MOST_SYNTAX_ERRORS = 30;

  /** Text that was left out. */
  record Gap(int start, int end) {}

  final List<Diagnostic> problems = new ArrayList<>();
  final List<Gap> gaps = new ArrayList<>();
  final Pdll file;
  private final Text text;
  private final byte[] bytes;

  /** The names of the items that are left out of the scope. */
  private final Set<String> lost = new HashSet<>();

  PdllDraft(Context context, Text text, List<Path> folders) {
    this.text = text;
    bytes = text.bytes().clone();
    SourceFile source = new SourceFile(text.source().name(), bytes);
    blankSyntaxErrors(context, source);
    file = Pdll.survey(context, source, folders, this::report);
  }

  private void blankSyntaxErrors(Context context, SourceFile source) {
    int lastItem = -1;
    for (int errors = 1; ; errors++) {
      try {
        Syntax.parse(context, source);
        return;
      } catch (MlirException e) {
        int offset = e.diagnostic().location() instanceof FileLocation place ? place.offset() : 0;
        int item = itemStart(offset);
        if (item != lastItem) {
          problems.add(e.diagnostic());
        }
        if (errors >= MOST_SYNTAX_ERRORS) {
          blank(errors == MOST_SYNTAX_ERRORS ? item : source.start(), bytes.length);
        } else if (item == lastItem || text.lineStart(offset) == item) {
          blank(item, itemEnd(offset));
          lose(item);
        } else {
          blankStatement(item, offset);
        }
        lastItem = item;
      }
    }
  }

  /** Items start in the first column. */
  private int itemStart(int offset) {
    int line = text.lineStart(Math.max(0, Math.min(offset, bytes.length - 1)));
    while (line > 0 && !startsItem(line)) {
      line = text.lineStart(line - 1);
    }
    return Math.max(line, text.source().start());
  }

  private int itemEnd(int offset) {
    int at = text.lineEnd(offset);
    while (at < bytes.length && !(startsItem(at) && bytes[at - 1] == '\n')) {
      at++;
    }
    return at;
  }

  /** By the first letter of #include, Pattern, Constraint or Rewrite. */
  private boolean startsItem(int line) {
    return line < bytes.length && "#PCR".indexOf(bytes[line]) >= 0;
  }

  /**
   * From the end of the statement before, to the end of the line or a closing brace that starts at
   * the error.
   */
  private void blankStatement(int item, int offset) {
    int start = offset;
    while (start > item
        && bytes[start - 1] != ';'
        && !(bytes[start - 1] == '{' && start == text.lineEnd(start))) {
      start--;
    }
    blank(start, offset < bytes.length && bytes[offset] == '}' ? offset : text.lineEnd(offset));
  }

  private void blank(int start, int end) {
    gaps.add(new Gap(start, end));
    for (int at = start; at < end; at++) {
      bytes[at] = bytes[at] == '\n' ? bytes[at] : (byte) ' ';
    }
  }

  /**
   * Keeps a fault unless it follows from another. One in an included file is shown at the include.
   */
  private void report(Syntax.Item item, MlirException fault) {
    Span span = item.span();
    Diagnostic problem = fault.diagnostic();
    FileLocation place = problem.location() == null ? null : problem.location().file();
    if (place == null || place.source() != span.source()) {
      problems.add(
          span.error("%s", problem.message()).note(problem.location(), "it is here").diagnostic());
    } else if (gaps.stream().noneMatch(gap -> gap.start < span.end() && gap.end > span.start())
        && !lost.contains(text.slice(place.offset(), text.wordEnd(place.offset())))) {
      problems.add(problem);
    }
    gaps.add(new Gap(span.start(), span.end()));
    lose(span.start());
  }

  /** An item's name is its second word. */
  private void lose(int item) {
    String[] words = text.slice(item, text.lineEnd(item)).split("\\W+", 3);
    if (words.length > 1) {
      lost.add(words[1]);
    }
  }
}
