package org.mlir4j.ir.bytecode;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.ExternalResources;

/** Writes the two sections of resources. */
final class ResourceWriter {
  private final WriteTables tables;
  private final Sink sizes = new Sink();
  private final Pieces data = new Pieces();

  private ResourceWriter(WriteTables tables) {
    this.tables = tables;
  }

  static void write(Context context, WriteTables tables, ExternalResources external, Pieces file) {
    Map<Resource, String> resources = tables.text.resources();
    if (resources.isEmpty() && external.groups().isEmpty()) {
      return;
    }
    ResourceWriter writer = new ResourceWriter(tables);
    writer.sizes.number(external.groups().size());
    external
        .groups()
        .forEach((name, group) -> {
          writer.sizes.number(tables.string(name)).number(group.size());
          group.forEach((key, text) -> writer.writeExternal(key, context.parseAttribute(text)));
        });
    if (!resources.isEmpty()) {
      writer.sizes.number(tables.dialect("builtin")).number(resources.size());
    }
    resources.forEach((resource, name) ->
        writer.writeBlob(name, resource.segment(), Math.max(1, resource.alignment())));
    file.addSection(Wire.Section.RESOURCE_SIZES, writer.sizes)
        .addSection(Wire.Section.RESOURCES, writer.data);
  }

  /** A string of hexadecimal that starts with an alignment is a blob. */
  private void writeExternal(String key, Attribute value) {
    if (value instanceof StringAttr string
        && string.value().length() % 2 == 0
        && string.value().matches("0x[0-9A-Fa-f]{8,}")) {
      byte[] bytes = HexFormat.of().parseHex(string.value().substring(2));
      int alignment = Integer.reverseBytes(ByteBuffer.wrap(bytes).getInt());
      if (alignment > 0 && Integer.bitCount(alignment) == 1) {
        writeBlob(key, MemorySegment.ofArray(bytes).asSlice(Integer.BYTES), alignment);
        return;
      }
    }
    long start = data.size();
    data.add(
        value instanceof StringAttr string
            ? new Sink().number(tables.string(string.bytes()))
            : new Sink().put(value.isZero() ? 0 : 1));
    list(key, start, value instanceof StringAttr ? Wire.STRING : Wire.BOOL);
  }

  private void writeBlob(String key, @Nullable MemorySegment bytes, int alignment) {
    long start = data.size();
    if (bytes != null) {
      data.add(new Sink().number(alignment).number(bytes.byteSize())).align(alignment).add(bytes);
    }
    list(key, start, Wire.BLOB);
  }

  private void list(String key, long start, int kind) {
    sizes.number(tables.string(key)).number(data.size() - start).put(kind);
  }
}
