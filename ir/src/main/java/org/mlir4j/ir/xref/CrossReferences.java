package org.mlir4j.ir.xref;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.FileParser;

/**
 * Where the values, blocks, symbols and aliases of a text are defined and used. The text may have
 * errors, and each chunk between {@link Chunk#MARKER}s has names of its own. Offsets count bytes.
 *
 * <p>Reading makes the context {@linkplain Context#forgetTypeNames forget the names of types}, so
 * nothing else may be read with it meanwhile.
 */
public final class CrossReferences {
  /** Past this many errors, the rest of a chunk is not read. */
  public static final int MOST_ERRORS = 200;

  private final SourceFile source;
  private final List<Mention> mentions = new ArrayList<>();
  private final List<OpSpan> ops = new ArrayList<>();
  private final List<Extent> extents = new ArrayList<>();
  private final Map<Integer, Integer> bodies = new HashMap<>();
  private final List<Diagnostic> errors = new ArrayList<>();

  private CrossReferences(Context context, SourceFile source, Reading reading) {
    this.source = source;
    if (source.isBytecode()) {
      throw MlirException.of("%s is bytecode, which has no names", source.name());
    }
    for (Chunk chunk : Chunk.split(source, Chunk.MARKER)) {
      add(context, chunk, reading);
    }
  }

  /** Reads a text, but does not verify it. */
  public static CrossReferences read(Context context, SourceFile source) {
    return new CrossReferences(context, source, new Reading() {});
  }

  /**
   * Reads a text and verifies what has no error of syntax.
   *
   * @throws CancellationException soon after {@code cancelled} becomes true
   */
  public static CrossReferences check(
      Context context, SourceFile source, BooleanSupplier cancelled) {
    return new CrossReferences(
        context,
        source,
        new Reading() {
          @Override
          public void checkCancelled() {
            if (cancelled.getAsBoolean()) {
              throw new CancellationException();
            }
          }

          @Override
          public boolean verifies() {
            return true;
          }
        });
  }

  /**
   * Reads an edited copy of this text quickly. It skips the bodies of functions that neither have
   * changed nor hold the focus, so it lacks the uses of symbols and aliases in those.
   */
  public CrossReferences sketch(Context context, SourceFile edited, int focus) {
    return new CrossReferences(
        context, edited, new UnchangedBodies(source.bytes(), bodies, edited.bytes(), focus));
  }

  private void add(Context context, Chunk chunk, Reading reading) {
    context.forgetTypeNames();
    Recorder recorder = new Recorder(chunk, reading);
    ModuleOp module = new FileParser(context, chunk).observe(recorder);
    recorder.finish();
    recorder.mentions.sort((a, b) -> Integer.compare(a.start, b.start));
    for (Mention mention : recorder.mentions) {
      // A parser that looks ahead reads a name twice.
      if (!mentions.isEmpty() && mentions.getLast().start == mention.start) {
        mentions.removeLast();
      }
      mentions.add(mention);
    }
    ops.addAll(recorder.ops);
    extents.addAll(recorder.extents);
    for (Extent extent : recorder.extents) {
      if (extent.owner != null && extent.owner.isSealed() && !extent.owner.flawed) {
        bodies.put(extent.start - 1, extent.end);
      }
    }
    if (reading.verifies()) {
      new Faults(reading, recorder.errors).find(module, recorder.ops);
    }
    Set<Integer> places = new HashSet<>();
    for (Diagnostic error : recorder.errors) {
      int offset = offsetOf(error);
      if (offset < 0) {
        errors.add(
            new Diagnostic(
                error.severity(),
                FileLocation.at(context, source, chunk.start()),
                error.message(),
                error.notes()));
      } else if (places.add(offset) && !usesBrokenAlias(offset)) {
        errors.add(error);
      }
    }
  }

  private int offsetOf(Diagnostic error) {
    FileLocation file = error.location() == null ? null : error.location().file();
    return file != null && file.source() == source ? file.offset() : -1;
  }

  private boolean usesBrokenAlias(int offset) {
    Mention use = mentionAt(offset);
    Mention definition =
        use == null || use.start != offset || use.isDefinition() ? null : definitionOf(use);
    return definition != null
        && definition.subject == null
        && "#!".indexOf(source.bytes()[offset]) >= 0;
  }

  /** The text. */
  public SourceFile source() {
    return source;
  }

  /** The errors, each at a place in the text. Those that follow from others are left out. */
  public List<Diagnostic> errors() {
    return Collections.unmodifiableList(errors);
  }

  /** All names, in the order of the text. */
  public List<Mention> mentions() {
    return Collections.unmodifiableList(mentions);
  }

  /** All ops, in the order of their starts. */
  public List<OpSpan> ops() {
    return Collections.unmodifiableList(ops);
  }

  /** A name without its sigil, quotes and escapes. */
  public String nameOf(Mention mention) {
    return mention.symbol != null
        ? mention.symbol.value()
        : new String(
            source.bytes(), mention.start + 1, mention.end - mention.start - 1, ISO_8859_1);
  }

  /** The name that holds an offset or ends there. */
  public @Nullable Mention mentionAt(int offset) {
    Mention found = lastFrom(mentions, Mention::start, offset);
    return found != null && offset <= found.end ? found : null;
  }

  /** The innermost op that holds an offset or ends there. */
  public @Nullable OpSpan opAt(int offset) {
    OpSpan found = lastFrom(ops, OpSpan::start, offset);
    while (found != null && found.end < offset) {
      found = found.parent;
    }
    return found;
  }

  /** The op whose region an offset lies in, if any. */
  public @Nullable OpSpan ownerAt(int offset) {
    return extentAt(offset).owner;
  }

  private Extent extentAt(int offset) {
    return extents.reversed().stream()
        .filter(extent -> extent.holds(offset))
        .findFirst()
        .orElse(extents.getFirst());
  }

  private static <T> @Nullable T lastFrom(List<T> sorted, ToIntFunction<T> start, int offset) {
    int low = 0;
    for (int high = sorted.size(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (start.applyAsInt(sorted.get(middle)) <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? null : sorted.get(low - 1);
  }

  /** Where a name is defined, if it is. */
  public @Nullable Mention definitionOf(Mention mention) {
    Mention found = mentionAt(mention.target);
    return found != null && found.isDefinition() ? found : null;
  }

  /** A definition and its uses, in the order of the text. */
  public List<Mention> mentionsOf(Mention definition) {
    return mentions.stream().filter(mention -> mention.target == definition.start).toList();
  }

  /** The definitions of a kind that can be named at an offset. */
  public List<Mention> visibleAt(Mention.Kind kind, int offset) {
    Extent region = extentAt(offset);
    OpSpan bound = region.owner;
    while (bound != null
        && !(kind == Mention.Kind.SYMBOL
            ? bound.isSymbolScope()
            : bound.definition != null && bound.definition.isIsolated())) {
      bound = bound.parent;
    }
    int from =
        switch (kind) {
          case BLOCK -> region.start;
          case VALUE, SYMBOL -> bound == null ? 0 : bound.start;
          case ATTRIBUTE_ALIAS, TYPE_ALIAS -> 0;
        };
    return mentions.stream()
        .filter(each ->
            each.kind == kind
                && each.scope != null
                && each.scope.start >= from
                && each.scope.holds(offset)
                && each.usableFrom <= offset)
        .toList();
  }

  /** A definition that another would clash with, or be confused with, if it took this name. */
  public @Nullable Mention rivalOf(Mention definition, String name) {
    Extent scope = requireNonNull(definition.scope);
    for (Mention other : mentions) {
      if (other.kind == definition.kind
          && other.scope != null
          && other != definition
          && (other.scope.start == scope.start
              || (other.kind == Mention.Kind.VALUE
                  && (hides(definition, other) || hides(other, definition))))
          && nameOf(other).equals(name)) {
        return other;
      }
    }
    return null;
  }

  /** Whether one value is in scope where another is defined. */
  private static boolean hides(Mention outer, Mention inner) {
    return requireNonNull(outer.scope).holds(inner.usableFrom)
        && outer.usableFrom <= inner.usableFrom;
  }
}
