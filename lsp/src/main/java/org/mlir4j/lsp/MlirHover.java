package org.mlir4j.lsp;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Hover;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.xref.CrossReferences;
import org.mlir4j.ir.xref.Mention;
import org.mlir4j.ir.xref.OpSpan;

/** What is shown of the name or the op under the cursor. */
record MlirHover(Text text, CrossReferences index) {
  private static final int LONGEST_QUOTE = 2000;

  @Nullable Hover at(int offset) {
    Mention mention = index.mentionAt(offset);
    Mention definition = mention == null ? null : index.definitionOf(mention);
    if (mention != null && definition != null) {
      return new Hover(
          Markdown.content(describe(mention, definition)),
          text.range(mention.start(), mention.end()));
    }
    OpSpan span = index.opAt(offset);
    if (span == null
        || span.definition() == null
        || offset < span.nameStart()
        || offset > span.nameEnd()) {
      return null;
    }
    Operation op = span.op();
    String signature =
        op == null
            ? ""
            : Markdown.code(
                "mlir",
                op.opName()
                    + " : "
                    + FunctionType.get(op.context(), op.operandTypes(), op.resultTypes()));
    return new Hover(
        Markdown.content(signature + "\n" + Markdown.describe(span.definition())),
        text.range(span.nameStart(), span.nameEnd()));
  }

  private String describe(Mention mention, Mention definition) {
    String name = text.slice(definition.start(), definition.end());
    if (definition.subject() instanceof BlockArgument argument) {
      OpSpan owner = index.opAt(definition.start());
      OpDefinition op = owner == null ? null : owner.definition();
      return Markdown.code("mlir", name + " : " + argument.type())
          + "\nArgument "
          + argument.index()
          + " of its block"
          + (op != null && op.isRegistered() ? ", in `" + op.name() + "`" : "");
    }
    if (definition.subject() instanceof OpResult first) {
      return Markdown.code("mlir", results(name, mention, definition, first))
          + quoteLine(definition.start());
    }
    OpSpan symbol =
        definition.kind() == Mention.Kind.SYMBOL ? index.opAt(definition.start()) : null;
    return quoteLine(symbol == null ? definition.start() : symbol.start());
  }

  /** The type of {@code %name} or {@code %name#1}, or all types of {@code %name:2}. */
  private String results(String name, Mention mention, Mention definition, OpResult first) {
    int count = number(definition.end(), ':', 1);
    int member = Math.min(number(mention.end(), '#', 0), count - 1);
    List<Type> types = first.owner().resultTypes().subList(first.index(), first.index() + count);
    return count == 1
        ? name + " : " + first.type()
        : mention.isDefinition()
            ? name + " : " + types.stream().map(Type::toString).collect(Collectors.joining(", "))
            : name + "#" + member + " : " + types.get(member);
  }

  private int number(int offset, char mark, int byDefault) {
    String digits =
        offset < text.bytes().length && text.bytes()[offset] == mark
            ? text.slice(offset + 1, text.wordEnd(offset + 1))
            : "";
    return digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : byDefault;
  }

  private String quoteLine(int start) {
    String line = text.slice(start, Math.min(text.lineEnd(start), start + LONGEST_QUOTE)).strip();
    return Markdown.code(
        "mlir", line.endsWith("{") ? line.substring(0, line.length() - 1).strip() : line);
  }
}
