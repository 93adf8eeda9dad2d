package org.mlir4j.ir.bytecode;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/**
 * The types and attributes of a file, each decoded when it is first asked for. After {@link
 * #share}, any thread may ask.
 */
final class EntryReader {
  private static final short IN_PROGRESS = -1;
  private static final int TEXT = 1 << 31;
  private static final byte POINT = 2 * BuiltinAttributes.FILE_LOCATION + 1;
  private final ReadTables tables;
  private final Cursor data;
  private final int attributeCount;

  /** The arrays hold the attributes, and then the types. */
  private final int[] starts;

  /** The number of each entry's dialect, and {@link #TEXT} if it is kept as text. */
  private final int[] owners;

  private final @Nullable Uniqued[] values;
  private final short[] heights;
  private final int builtin;
  private final Map<StringAttr, SourceFile> files = new ConcurrentHashMap<>();
  private int depth;
  private int tallestChild;
  private boolean shared;

  EntryReader(ReadTables tables, Sections sections) {
    this.tables = tables;
    data = sections.open(Wire.Section.ATTRIBUTES);
    Cursor in = sections.open(Wire.Section.ATTRIBUTE_SIZES);
    attributeCount = in.count();
    int count = in.fitting((long) in.count() + attributeCount);
    starts = new int[count + 1];
    owners = new int[count];
    values = new Uniqued[count];
    heights = new short[count];
    starts[0] = data.position;
    for (int index = 0; index < count; ) {
      index = findGroup(in, index);
    }
    in.requireEnd("the sizes of the types and attributes");
    builtin = tables.dialects.stream().map(FileDialect::name).toList().indexOf("builtin");
  }

  private int findGroup(Cursor in, int first) {
    int dialect = in.index(tables.dialects.size(), "dialect");
    int end = first + in.index(owners.length - first + 1, "type or attribute");
    for (int i = first; i < end; i++) {
      long flagged = in.number();
      if (flagged >>> 1 > data.end - starts[i]) {
        throw in.error("type or attribute %s runs past the end of its section", i);
      }
      starts[i + 1] = starts[i] + (int) (flagged >>> 1);
      owners[i] = (flagged & 1) == 0 ? dialect | TEXT : dialect;
    }
    return end;
  }

  Attribute attribute(Cursor in, long number) {
    return (Attribute) entry(in.within(number, attributeCount, "attribute"));
  }

  Type type(Cursor in, long number) {
    return (Type) entry(attributeCount + in.within(number, values.length - attributeCount, "type"));
  }

  Location location(Cursor in, long number) {
    if (attribute(in, number) instanceof Location location) {
      return location;
    }
    throw in.error("attribute %s is not a location", number);
  }

  /** Whether an entry is a place in a file. There is one for each op, so they are not kept. */
  private boolean isPoint(int index) {
    return index < attributeCount
        && owners[index] == builtin
        && starts[index] < starts[index + 1]
        && data.bytes[starts[index]] == POINT;
  }

  /** A cursor for {@link #moveToPoint}. */
  Cursor newCursor() {
    return data.range(0, 0);
  }

  /** If an attribute is a place in a file, moves the cursor to its file, line and column. */
  boolean moveToPoint(Cursor cursor, long number) {
    if (number < 0 || number >= attributeCount || !isPoint((int) number)) {
      return false;
    }
    cursor.position = starts[(int) number] + 1;
    cursor.end = starts[(int) number + 1];
    return true;
  }

  StringAttr fileName(Cursor in, long number) {
    int index = in.within(number, attributeCount, "attribute");
    if (!isPoint(index) && entry(index) instanceof StringAttr name) {
      return name;
    }
    throw in.error("attribute %s is not the name of a file", number);
  }

  /** The source of the file that an attribute names, unless a string cannot hold its name. */
  @Nullable SourceFile file(Cursor in, long number) {
    StringAttr name = fileName(in, number);
    return StringAttr.get(tables.context, name.value()) == name
        ? files.computeIfAbsent(name, _ -> SourceFile.withoutText(name.value()))
        : null;
  }

  /** Decodes everything. */
  void share() {
    for (int i = 0; !shared && i < values.length; i++) {
      if (!isPoint(i)) {
        entry(i);
      }
    }
    shared = true;
  }

  private Uniqued entry(int index) {
    Uniqued value = values[index];
    if (value == null) {
      if (isPoint(index)) {
        Cursor in = data.range(starts[index] + 1, starts[index + 1]);
        return FileLocation.get(fileName(in, in.number()), in.number(), in.number());
      }
      value = resolve(index);
    }
    if (depth > 0) {
      tallestChild = Math.max(tallestChild, heights[index]);
    }
    return value;
  }

  private Uniqued resolve(int index) {
    if (Nesting.needsLargeStack(depth)) {
      return Nesting.callOnLargeStack(() -> resolve(index));
    }
    Cursor in = data.range(starts[index], starts[index + 1]);
    if (heights[index] == IN_PROGRESS) {
      throw in.error("a type or an attribute holds itself");
    }
    requireShallow(in, depth + 1);
    int siblings = tallestChild;
    heights[index] = IN_PROGRESS;
    tallestChild = 0;
    depth++;
    try {
      Uniqued value = decode(index, in);
      requireShallow(in, tallestChild + 1);
      values[index] = value;
      return value;
    } catch (MlirException e) {
      throw in.placed(e);
    } finally {
      heights[index] = (short) (tallestChild + 1);
      tallestChild = siblings;
      depth--;
    }
  }

  private static void requireShallow(Cursor in, int levels) {
    if (Nesting.exceedsLimit(levels)) {
      throw in.error(
          "a type, attribute or location nests deeper than the limit of %s", Nesting.LIMIT);
    }
  }

  private Uniqued decode(int index, Cursor in) {
    boolean isType = index >= attributeCount;
    if ((owners[index] & TEXT) != 0) {
      if (in.remaining() == 0 || in.bytes[in.end - 1] != 0) {
        throw in.error("the text of a type or an attribute has no end");
      }
      return tables.text.parse(tables.context, in.range(in.position, in.end - 1).rest(), isType);
    }
    FileDialect dialect = tables.dialects.get(owners[index]);
    if (tables.context.catalog().dialect(dialect.name()) == null) {
      throw in.error(
          "a type or an attribute is in the encoding of dialect '%s', which is not known",
          dialect.name());
    }
    Decoder decoder = new Decoder(tables, dialect, in);
    Uniqued value =
        isType ? dialect.encoding().readType(decoder) : dialect.encoding().readAttribute(decoder);
    in.requireEnd("a type or an attribute");
    return value;
  }
}
