package org.mlir4j.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.xref.CrossReferences;

/** Reads documents with a context of its own. Only one thread uses it. */
final class Analyzer {
  /** A context keeps every type and attribute that was ever typed, so it is replaced in time. */
  private static final int READS_PER_CONTEXT = 300;

  private final Function<Settings, Context> contexts;
  private final Settings settings;
  private Context context;
  private int reads;

  /** Throws if the dialects of the settings cannot be loaded. */
  Analyzer(Function<Settings, Context> contexts, Settings settings) {
    this.contexts = contexts;
    this.settings = settings;
    context = contexts.apply(settings);
  }

  Context context() {
    return context;
  }

  private Context prepared(boolean isPdll) {
    if (++reads % READS_PER_CONTEXT == 0) {
      try {
        context = contexts.apply(settings);
      } catch (MlirException _) {
        // A dialect's file is being edited; the dialect stays as it was loaded.
      }
    }
    return context.allowUnregistered(isPdll || settings.allowUnregistered()).onDiagnostic(_ -> {});
  }

  /** Finds all problems. */
  Analysis check(Document document, Text text, BooleanSupplier cancelled) {
    if (document.isPdll) {
      return readPdll(text);
    }
    List<Diagnostic> warnings = Collections.synchronizedList(new ArrayList<>());
    Context own = prepared(false).onDiagnostic(warnings::add);
    return new MlirAnalysis(
        own, text, CrossReferences.check(own, text.source(), cancelled), warnings);
  }

  /** Knows all names, but may miss problems. */
  Analysis whole(Document document, Text text) {
    Analysis known = document.known;
    if (known != null && known.text() == text) {
      return known;
    }
    Analysis read =
        document.isPdll
            ? readPdll(text)
            : new MlirAnalysis(
                prepared(false), text, CrossReferences.read(context, text.source()), List.of());
    document.known = read;
    return read;
  }

  /**
   * Knows all definitions that can be named at an offset, and all uses of its values and blocks.
   */
  Analysis around(Document document, Text text, int focus) {
    return document.known instanceof MlirAnalysis earlier && earlier.text() != text
        ? new MlirAnalysis(
            prepared(false), text, earlier.index().sketch(context, text.source(), focus), List.of())
        : whole(document, text);
  }

  /** Knows all uses of the name at an offset. */
  Analysis ofName(Document document, Text text, int offset) {
    Analysis near = around(document, text, offset);
    Analysis.Occurrence name = near.nameAt(offset);
    return name == null || "%^".indexOf(text.bytes()[name.start()]) >= 0
        ? near
        : whole(document, text);
  }

  private Analysis readPdll(Text text) {
    return new PdllAnalysis(
        prepared(true), text, settings.includeFolders().stream().map(Path::of).toList());
  }
}
