package org.mlir4j.ir.xref;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ReadObserver;

/** Records what the parser finds in one chunk, and links each use to its definition. */
final class Recorder implements ReadObserver {
  /** A region that is being read, with the blocks that it defines and names. */
  private record Open(Extent extent, List<Mention> blocks) {}

  final List<Mention> mentions = new ArrayList<>();
  final List<OpSpan> ops = new ArrayList<>();
  final List<Extent> extents = new ArrayList<>();
  final List<Diagnostic> errors = new ArrayList<>();

  private final byte[] text;
  private final Reading reading;
  private final SymbolLinker symbols;
  private final Deque<Open> open = new ArrayDeque<>();
  private final List<Mention> aliases = new ArrayList<>();

  /** Uses of values that are not defined yet. */
  private final Map<String, List<Mention>> awaited = new HashMap<>();

  private @Nullable OpSpan current;

  Recorder(Chunk chunk, Reading reading) {
    text = chunk.source().bytes();
    this.reading = reading;
    Extent whole = new Extent(chunk.start(), null);
    whole.end = chunk.end();
    extents.add(whole);
    open.push(new Open(whole, new ArrayList<>()));
    symbols = new SymbolLinker(text, whole);
  }

  @Override
  public void enterOp(int start) {
    reading.checkCancelled();
    current = new OpSpan(current, start);
    ops.add(current);
  }

  @Override
  public void opName(int start, int end, OpDefinition definition) {
    OpSpan span = requireNonNull(current);
    span.nameStart = start;
    span.nameEnd = end;
    span.definition = definition;
  }

  @Override
  public void leaveOp(int end, @Nullable Operation op) {
    OpSpan span = requireNonNull(current);
    span.end = end;
    span.op = op;
    while (open.element().extent.owner == span) {
      leaveRegion(end);
    }
    if (op == null) {
      forgetFrom(end);
    }
    if (!awaited.isEmpty() && span.isSealed()) {
      awaited.values().removeIf(uses -> uses.getFirst().start >= span.start);
    }
    current = span.parent;
    if (current != null) {
      current.flawed |= span.flawed;
    }
  }

  /** An op with an error may have read into the next, which is read again. */
  private void forgetFrom(int offset) {
    for (int i = mentions.size() - 1; i >= 0; i--) {
      if (mentions.get(i).start >= offset) {
        mentions.remove(i);
      } else if (!mentions.get(i).isDefinition()) {
        break;
      }
    }
    symbols.forgetFrom(offset);
  }

  @Override
  public int enterRegion(int brace) {
    Extent extent = new Extent(brace + 1, current);
    extents.add(extent);
    open.push(new Open(extent, new ArrayList<>(0)));
    return reading.skip(brace);
  }

  @Override
  public void leaveRegion(int close) {
    Open region = open.pop();
    region.extent.end = close;
    link(region.blocks);
  }

  @Override
  public void define(int start, int end, int usableFrom, @Nullable Object subject) {
    Mention definition = add(start, end);
    definition.target = start;
    definition.subject = subject;
    definition.scope = open.element().extent;
    definition.usableFrom = usableFrom;
    if (definition.kind == Mention.Kind.VALUE && !awaited.isEmpty()) {
      for (Mention use :
          Objects.requireNonNullElse(awaited.remove(spelling(definition)), List.<Mention>of())) {
        use.target = start;
      }
    }
  }

  @Override
  public void use(int start, int end) {
    add(start, end);
  }

  @Override
  public void useValue(int start, int end, int definition) {
    Mention use = add(start, end);
    use.target = definition;
    if (definition == NONE) {
      awaited.computeIfAbsent(spelling(use), _ -> new ArrayList<>()).add(use);
    }
  }

  @Override
  public void symbol(int start, int end, StringAttr name) {
    Mention mention = new Mention(Mention.Kind.SYMBOL, start, end);
    mention.symbol = name;
    symbols.add(mention, current);
  }

  @Override
  public boolean error(MlirException error) {
    if (current != null) {
      current.flawed = true;
    }
    errors.add(error.diagnostic());
    return errors.size() < CrossReferences.MOST_ERRORS;
  }

  private Mention add(int start, int end) {
    Mention mention = new Mention(requireNonNull(Mention.Kind.of(text[start])), start, end);
    mentions.add(mention);
    if (mention.kind == Mention.Kind.BLOCK) {
      open.element().blocks.add(mention);
    } else if (mention.kind != Mention.Kind.VALUE) {
      aliases.add(mention);
    }
    return mention;
  }

  private String spelling(Mention mention) {
    return new String(text, mention.start, mention.end - mention.start, ISO_8859_1);
  }

  /** Links names that share one scope. */
  private void link(List<Mention> names) {
    if (names.isEmpty()) {
      return;
    }
    Map<String, Mention> definitions = new HashMap<>();
    for (Mention name : names) {
      if (name.isDefinition()) {
        definitions.putIfAbsent(spelling(name), name);
      }
    }
    for (Mention name : names) {
      Mention definition = name.isDefinition() ? null : definitions.get(spelling(name));
      if (definition != null) {
        name.target = definition.start;
      }
    }
  }

  /** Links what is left, once the chunk is read. */
  void finish() {
    link(open.pop().blocks);
    link(aliases);
    mentions.addAll(symbols.link(ops));
  }
}
