package org.mlir4j.ir.bytecode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.EnumMap;
import java.util.Map;
import org.mlir4j.ir.location.SourceFile;

/** The header of a file, and where its sections lie. */
final class Sections {
  private static final int MAGIC_BYTES = 4;
  private static final int WINDOW = 256;
  final int version;

  /**
   * Whether we wrote the file. Its texts then number distinct attributes throughout, not each by
   * itself.
   */
  final boolean isOurs;

  private final SourceFile source;
  private final MemorySegment file;
  private final Map<Wire.Section, Extent> extents = new EnumMap<>(Wire.Section.class);

  /** A part of the file. */
  record Extent(long start, long size) {}

  Sections(SourceFile source) {
    this.source = source;
    file = source.content();
    Cursor in = window(MAGIC_BYTES);
    long stated = in.number();
    if (stated < 0 || stated > BytecodeWriter.NEWEST_VERSION) {
      throw window(MAGIC_BYTES)
          .error(
              "the file has bytecode version %s, and the newest that can be read is %s",
              Long.toUnsignedString(stated), BytecodeWriter.NEWEST_VERSION);
    }
    version = (int) stated;
    isOurs = new String(in.rest(), ISO_8859_1).startsWith(Wire.PRODUCER);
    while (in.next() != 0) {
      in = in.remaining() > 0 ? in : window(in.offset());
    }
    for (long at = in.offset(); at < file.byteSize(); ) {
      at = find(window(at));
    }
  }

  private long find(Cursor in) {
    int first = in.next();
    Wire.Section[] all = Wire.Section.values();
    Wire.Section section = all[in.within(first & ~Wire.ALIGNED, all.length, "kind of section")];
    long size = in.number();
    long padding = first == section.id ? 0 : in.padding(in.number());
    long start = in.offset() + padding;
    if (size < 0 || size > file.byteSize() - start) {
      throw in.error(
          "the file is truncated: its section of %s needs %s bytes, and %s are left",
          section.noun(), Long.toUnsignedString(size), Math.max(0, file.byteSize() - start));
    }
    if (extents.put(section, new Extent(start, size)) != null) {
      throw in.error("there is a second section of %s", section.noun());
    }
    return start + size;
  }

  boolean has(Wire.Section section) {
    return extents.containsKey(section);
  }

  Extent extent(Wire.Section section) {
    Extent extent = extents.get(section);
    if (extent == null) {
      throw window(file.byteSize()).error("the file ends without a section of %s", section.noun());
    }
    return extent;
  }

  Cursor open(Wire.Section section) {
    Extent extent = extent(section);
    if (extent.size > Wire.LARGEST_ARRAY) {
      throw window(extent.start).error("the limit for a section of %s is 2 GiB", section.noun());
    }
    return cursor(extent.start, (int) extent.size);
  }

  /** Enough bytes for the numbers at an offset. */
  Cursor window(long start) {
    return cursor(start, (int) Math.min(WINDOW, file.byteSize() - start));
  }

  private Cursor cursor(long start, int size) {
    return file.isMapped()
        ? new Cursor(
            source.name(), start, slice(start, size).toArray(ValueLayout.JAVA_BYTE), 0, size)
        : new Cursor(source.name(), 0, source.bytes(), (int) start, (int) start + size);
  }

  MemorySegment slice(long start, long size) {
    return file.asSlice(start, size);
  }
}
