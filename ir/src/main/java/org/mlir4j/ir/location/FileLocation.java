package org.mlir4j.ir.location;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Printer;

/** {@code loc("file":3:7)}, or a range. There is one for each op, so these are not uniqued. */
public final class FileLocation extends Location {
  private static final @Nullable Object[] NO_KEY = {};

  /** What a location that was written out says. */
  private record Span(StringAttr file, long line, long column, long endLine, long endColumn) {}

  /** A {@link SourceFile} that the offset points into, or a {@link Span}. */
  private final Object origin;

  private final int offset;

  private FileLocation(Context context, Object origin, int offset) {
    super(context, NO_KEY);
    this.origin = origin;
    this.offset = offset;
  }

  /** The place of an offset in a source. */
  public static FileLocation at(Context context, SourceFile source, int offset) {
    return new FileLocation(context, source, offset);
  }

  /** A place in the file of this name. */
  public static FileLocation get(StringAttr file, long line, long column) {
    return get(file, line, column, line, column);
  }

  /** A range in the file of this name. */
  public static FileLocation get(
      StringAttr file, long line, long column, long endLine, long endColumn) {
    return new FileLocation(file.context(), new Span(file, line, column, endLine, endColumn), 0);
  }

  /** The text that this points into, if it is at hand. */
  public @Nullable SourceFile source() {
    return origin instanceof SourceFile source && source.hasText() ? source : null;
  }

  /** As {@link #source()}, but also a source {@link SourceFile#withoutText without text}. */
  public @Nullable SourceFile origin() {
    return origin instanceof SourceFile source ? source : null;
  }

  /** The offset in {@link #source()}. */
  public int offset() {
    return offset;
  }

  /** The file's name. */
  public String fileName() {
    return origin instanceof SourceFile source ? source.name() : ((Span) origin).file.value();
  }

  /** The file's name, byte for byte. */
  public StringAttr fileNameAttr() {
    return origin instanceof Span span ? span.file : StringAttr.get(context(), fileName());
  }

  /** Whether this is one place, not a range. */
  public boolean isPoint() {
    return !(origin instanceof Span span)
        || (span.line == span.endLine && span.column == span.endColumn);
  }

  /** The first line, from 1. */
  public long line() {
    return origin instanceof SourceFile source ? source.line(offset) : ((Span) origin).line;
  }

  /** The first column, from 1. */
  public long column() {
    return origin instanceof SourceFile source ? source.column(offset) : ((Span) origin).column;
  }

  /** The last line. */
  public long endLine() {
    return origin instanceof Span span ? span.endLine : line();
  }

  /** The last column. */
  public long endColumn() {
    return origin instanceof Span span ? span.endColumn : column();
  }

  /** {@code file:line:column}. */
  public String position() {
    return fileName() + ":" + line() + ":" + column();
  }

  @Override
  public void printInside(Printer printer) {
    printer.printQuoted(
        origin instanceof Span span ? span.file.bytes() : fileName().getBytes(UTF_8));
    printer.print(':').print(line()).print(':').print(column());
    if (endLine() != line()) {
      printer.print(" to ").print(endLine()).print(':').print(endColumn());
    } else if (endColumn() != column()) {
      printer.print(" to :").print(endColumn());
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FileLocation that
        && line() == that.line()
        && column() == that.column()
        && endLine() == that.endLine()
        && endColumn() == that.endColumn()
        && fileName().equals(that.fileName());
  }

  @Override
  public int hashCode() {
    return (int) (8191 * line() + column()) * 31 + fileName().hashCode();
  }
}
