package org.mlir4j.ir.bytecode;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.text.ExternalResources;

/** The resources of a file. Those of ops stay where they are in it. */
final class ResourceReader {
  final ExternalResources external = new ExternalResources(new LinkedHashMap<>());
  private final List<Resource> resources = new ArrayList<>();
  private final ReadTables tables;
  private final Sections sections;
  private long next;
  private long end;

  private record Blob(MemorySegment bytes, int alignment) {}

  ResourceReader(ReadTables tables, Sections sections) {
    this.tables = tables;
    this.sections = sections;
    if (!sections.has(Wire.Section.RESOURCES) && !sections.has(Wire.Section.RESOURCE_SIZES)) {
      return;
    }
    next = sections.extent(Wire.Section.RESOURCES).start();
    end = next + sections.extent(Wire.Section.RESOURCES).size();
    Cursor in = sections.open(Wire.Section.RESOURCE_SIZES);
    try {
      for (int groups = in.count(); groups > 0; groups--) {
        Map<String, String> group =
            external.groups().computeIfAbsent(name(in), _ -> new LinkedHashMap<>());
        for (int left = in.count(); left > 0; left--) {
          group.put(name(in), readExternal(in));
        }
      }
      while (in.remaining() > 0) {
        String dialect = tables.dialect(in).name();
        if (!dialect.equals("builtin")) {
          throw in.error("there is no dialect '%s' that keeps resources", dialect);
        }
        for (int left = in.count(); left > 0; left--) {
          resources.add(readResource(in));
        }
      }
    } catch (MlirException e) {
      throw in.placed(e);
    }
  }

  /** Takes the number of a resource. */
  Resource at(Cursor in) {
    return resources.get(in.index(resources.size(), "resource"));
  }

  private String name(Cursor in) {
    return tables.string(in, in.number()).value();
  }

  /** Takes the size of the next value, and returns its start. */
  private long advance(Cursor in) {
    long size = in.number();
    if (size < 0 || size > end - next) {
      throw in.error("a resource runs past the end of its section");
    }
    next += size;
    return next - size;
  }

  private Resource readResource(Cursor in) {
    Resource resource = tables.text.resource(name(in));
    long start = advance(in);
    if (in.next() != Wire.BLOB) {
      throw in.error("resource '%s' must be a blob", resource.name());
    }
    if (start == next) {
      return resource;
    }
    Blob blob = blob(start);
    return resource.define(blob.bytes, blob.alignment);
  }

  private Blob blob(long start) {
    Cursor in = sections.window(start);
    long alignment = in.number();
    long size = in.number();
    long from = in.offset() + in.padding(alignment);
    if (size < 0 || size != next - from) {
      throw in.error("a blob of %s bytes does not fill its place", Long.toUnsignedString(size));
    }
    return new Blob(sections.slice(from, size), (int) alignment);
  }

  private String readExternal(Cursor in) {
    long start = advance(in);
    Cursor value = sections.window(start);
    return switch (in.within(in.next(), Wire.STRING + 1, "kind of resource")) {
      case Wire.BOOL -> String.valueOf(value.next() != 0);
      case Wire.STRING -> tables.string(value, value.number()).toString();
      default -> {
        Blob blob = blob(start);
        if (blob.bytes.byteSize() > Wire.LARGEST_ARRAY / 4) {
          throw in.error("the limit for an external resource is 512 MiB");
        }
        HexFormat hex = HexFormat.of().withUpperCase();
        yield "\"0x"
            + hex.toHexDigits(Integer.reverseBytes(blob.alignment))
            + hex.formatHex(blob.bytes.toArray(ValueLayout.JAVA_BYTE))
            + '"';
      }
    };
  }
}
