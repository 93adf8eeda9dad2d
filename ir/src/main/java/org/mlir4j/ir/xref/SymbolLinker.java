package org.mlir4j.ir.xref;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.text.ReadObserver;

/** Decides which symbol names of a chunk are definitions, and what the others refer to. */
final class SymbolLinker {
  private static final Pattern NAME_ATTRIBUTE =
      Pattern.compile("\\bsym_name\"?\\s*=\\s*(\"(?:[^\"\\\\\\n]++|\\\\.)*+\")");

  /** A name, and the op in whose own text it stands. */
  private record Site(Mention name, @Nullable OpSpan op) {}

  /** A name in the table of an op, or in that of the chunk. */
  private record Key(@Nullable OpSpan table, @Nullable StringAttr name) {}

  private final byte[] text;
  private final Extent whole;
  private final List<Site> sites = new ArrayList<>();
  private final Map<Key, OpSpan> symbols = new HashMap<>();
  private final List<Mention> names = new ArrayList<>();

  SymbolLinker(byte[] text, Extent whole) {
    this.text = text;
    this.whole = whole;
  }

  void add(Mention name, @Nullable OpSpan op) {
    forgetFrom(name.start);
    sites.add(new Site(name, op));
  }

  void forgetFrom(int offset) {
    while (!sites.isEmpty() && sites.getLast().name.start >= offset) {
      sites.removeLast();
    }
  }

  /** Returns all symbol names, given the chunk's ops in the order of their starts. */
  List<Mention> link(List<OpSpan> ops) {
    for (Site site : sites) {
      names.add(site.name);
      if (site.op != null && site.op.symbol == null && isNameOf(site.op, site.name)) {
        define(site.op, site.name);
      }
    }
    for (int i = 0; i < ops.size(); i++) {
      OpSpan span = ops.get(i);
      if (span.symbol == null
          && span.op != null
          && mayBeSymbol(span.op.definition())
          && span.op.attribute("sym_name") instanceof StringAttr name) {
        defineByAttribute(ops, i, name);
      }
    }
    OpSpan found = null;
    int previousEnd = 0;
    for (Site site : sites) {
      if (!site.name.isDefinition()) {
        found =
            !continuesPath(previousEnd, site.name.start)
                ? lookUp(site)
                : found == null ? null : symbols.get(new Key(found, site.name.symbol));
        site.name.target = found == null ? ReadObserver.NONE : requireNonNull(found.symbol).start;
      }
      previousEnd = site.name.end;
    }
    return names;
  }

  private static boolean mayBeSymbol(OpDefinition definition) {
    return definition.isSymbol() || !definition.isRegistered();
  }

  private boolean isNameOf(OpSpan span, Mention name) {
    return text[span.nameStart] != '"'
        && (span.op != null
            ? requireNonNull(name.symbol).equals(span.op.attribute("sym_name"))
            : span.definition != null && span.definition.isSymbol());
  }

  private void define(OpSpan span, Mention name) {
    OpSpan table = tableAround(span.parent);
    span.symbol = name;
    name.target = name.start;
    name.subject = span.op;
    name.scope = whole;
    if (table != null) {
      name.scope = new Extent(table.start, table);
      name.scope.end = table.end;
    }
    symbols.putIfAbsent(new Key(table, name.symbol), span);
  }

  /**
   * Finds {@code sym_name = "f"} in an op's own text: before the first op inside it, or after the
   * last.
   */
  private void defineByAttribute(List<OpSpan> ops, int index, StringAttr name) {
    OpSpan span = ops.get(index);
    int next = index + 1;
    boolean hasInside = next < ops.size() && ops.get(next).parent == span;
    if (defineIn(span, span.nameEnd, hasInside ? ops.get(next).start : span.end, name)
        || !hasInside) {
      return;
    }
    int insideEnd = span.nameEnd;
    for (; next < ops.size() && ops.get(next).start < span.end; next++) {
      insideEnd = Math.max(insideEnd, ops.get(next).end);
    }
    defineIn(span, insideEnd, span.end, name);
  }

  private boolean defineIn(OpSpan span, int start, int end, StringAttr name) {
    Matcher found = NAME_ATTRIBUTE.matcher(new String(text, start, end - start, ISO_8859_1));
    if (!found.find()) {
      return false;
    }
    Mention mention =
        new Mention(Mention.Kind.SYMBOL, start + found.start(1), start + found.end(1));
    mention.symbol = name;
    names.add(mention);
    define(span, mention);
    return true;
  }

  /** Whether only {@code ::} stands between two offsets. */
  private boolean continuesPath(int from, int to) {
    int colons = 0;
    for (int at = from; at < to; at++) {
      if (text[at] == ':') {
        colons++;
      } else if (!Character.isWhitespace(text[at])) {
        return false;
      }
    }
    return colons == 2;
  }

  /** Looks in the nearest table, and then in those around it, as some ops do. */
  private @Nullable OpSpan lookUp(Site site) {
    for (OpSpan table = tableAround(site.op); ; table = tableAround(table.parent)) {
      OpSpan found = symbols.get(new Key(table, site.name.symbol));
      if (found != null || table == null) {
        return found;
      }
    }
  }

  private static @Nullable OpSpan tableAround(@Nullable OpSpan from) {
    OpSpan table = from;
    while (table != null && !table.isSymbolScope()) {
      table = table.parent;
    }
    return table;
  }
}
