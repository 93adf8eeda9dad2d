package org.mlir4j.lsp;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.xref.CrossReferences;
import org.mlir4j.ir.xref.Mention;
import org.mlir4j.ir.xref.OpSpan;

/** What is known of an MLIR document. */
record MlirAnalysis(Context context, Text text, CrossReferences index, List<Diagnostic> warnings)
    implements Analysis {
  @Override
  public List<Diagnostic> problems() {
    return Stream.concat(index.errors().stream(), warnings.stream().distinct()).toList();
  }

  @Override
  public @Nullable Occurrence nameAt(int offset) {
    Mention mention = index.mentionAt(offset);
    return mention == null ? null : occurrence(mention);
  }

  private static Occurrence occurrence(Mention mention) {
    return new Occurrence(mention.start(), mention.end(), mention.isDefinition());
  }

  private @Nullable Mention definitionAt(int offset) {
    Mention mention = index.mentionAt(offset);
    return mention == null ? null : index.definitionOf(mention);
  }

  @Override
  public @Nullable FileLocation definition(int offset) {
    Mention definition = definitionAt(offset);
    return definition == null ? null : FileLocation.at(context, text.source(), definition.start());
  }

  @Override
  public List<Occurrence> occurrences(int offset) {
    Mention definition = definitionAt(offset);
    return definition == null
        ? List.of()
        : index.mentionsOf(definition).stream().map(MlirAnalysis::occurrence).toList();
  }

  @Override
  public List<TextEdit> rename(int offset, String newName) {
    Mention definition = definitionAt(offset);
    if (definition == null) {
      throw MlirException.of("there is no name here that this file defines");
    }
    return new MlirRenaming(context, text, index, definition).edits(newName);
  }

  @Override
  public @Nullable Hover hover(int offset) {
    return new MlirHover(text, index).at(offset);
  }

  @Override
  public Choices complete(int offset) {
    return new MlirCompletion(context, text, index).at(offset);
  }

  @Override
  public List<DocumentSymbol> outline() {
    List<DocumentSymbol> top = new ArrayList<>();
    Map<OpSpan, List<DocumentSymbol>> inside = new HashMap<>();
    for (OpSpan span : index.ops()) {
      Mention name = span.symbol();
      OpDefinition definition = span.definition();
      if (name == null || definition == null) {
        continue;
      }
      OpSpan owner = span.parent();
      while (owner != null && owner.symbol() == null) {
        owner = owner.parent();
      }
      List<DocumentSymbol> children = new ArrayList<>(0);
      inside.put(span, children);
      inside
          .getOrDefault(owner, top)
          .add(
              new DocumentSymbol(
                  "@" + index.nameOf(name),
                  kindOf(span, definition),
                  text.range(span.start(), span.end()),
                  text.range(name.start(), name.end()),
                  definition.name(),
                  children));
    }
    return top;
  }

  private static SymbolKind kindOf(OpSpan span, OpDefinition definition) {
    if (span.isSymbolScope()) {
      return SymbolKind.Module;
    }
    return definition.has(FunctionLike.class) ? SymbolKind.Function : SymbolKind.Variable;
  }
}
