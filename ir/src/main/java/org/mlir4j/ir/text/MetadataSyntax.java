package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.Resource;

/** The grammar of a file's <code>{-# ... #-}</code> section, which holds its resources. */
final class MetadataSyntax {
  private static final String OF_DIALECTS = "dialect_resources";
  private static final String EXTERNAL = "external_resources";

  private MetadataSyntax() {}

  static void read(Parser in, ExternalResources external) {
    in.expect("{-#");
    if (!in.at("#-}")) {
      in.separated(() -> readSection(in, external));
    }
    in.expect("#-}");
  }

  private static List<List<String>> readSection(Parser in, ExternalResources external) {
    boolean ofDialects = in.accept(OF_DIALECTS);
    if (!ofDialects && !in.accept(EXTERNAL)) {
      throw in.expected(OF_DIALECTS + " or " + EXTERNAL);
    }
    in.expect(':');
    return in.delimited(
        '{',
        () -> {
          int start = in.position;
          String group = in.keyword();
          in.expect(':');
          if (ofDialects && !group.equals("builtin")) {
            throw in.errorAt(start, "there is no dialect '%s' that keeps resources", group);
          }
          return in.delimited(
              '{',
              () ->
                  readEntry(
                      in,
                      ofDialects
                          ? null
                          : external.groups().computeIfAbsent(group, _ -> new LinkedHashMap<>())),
              '}');
        },
        '}');
  }

  private static String readEntry(Parser in, @Nullable Map<String, String> external) {
    String key = in.keywordOrString();
    in.expect(':');
    int start = in.position;
    if (external != null && (in.at("true") || in.at("false"))) {
      external.put(key, in.keyword());
    } else if (!in.at('"')) {
      throw in.expected("the value of a resource");
    } else if (external != null) {
      external.put(key, new Printer().printQuoted(in.string()).toString());
    } else {
      ByteBuffer blob =
          ByteBuffer.wrap(Hex.read(in, in.closingQuote(start))).order(ByteOrder.LITTLE_ENDIAN);
      if (blob.remaining() < Integer.BYTES) {
        throw in.errorAt(start, "a resource starts with its alignment, in four bytes");
      }
      int alignment = blob.getInt();
      try {
        in.scope.resource(key).define(blob, alignment);
      } catch (MlirException e) {
        throw e.orAt(in.locationAt(start));
      }
    }
    return key;
  }

  /** Writes the section, if there is anything for it. */
  static void print(Printer out, ExternalResources external) {
    long limit = out.file.options.elideResourcesAbove;
    Map<String, Runnable> blobs = new LinkedHashMap<>();
    for (Map.Entry<Resource, String> used : out.file.resources.entrySet()) {
      Resource resource = used.getKey();
      MemorySegment bytes = resource.segment();
      if (bytes != null && "\"0x\"".length() + 2 * (Integer.BYTES + bytes.byteSize()) <= limit) {
        blobs.put(
            used.getValue(),
            () -> printBlob(out, resource.alignment(), requireNonNull(resource.bytes())));
      }
    }
    Map<String, Runnable> groups = new LinkedHashMap<>();
    for (Map.Entry<String, Map<String, String>> group : external.groups().entrySet()) {
      Map<String, Runnable> entries = new LinkedHashMap<>();
      group
          .getValue()
          .forEach((key, text) -> {
            if (text.length() <= limit) {
              entries.put(key, () -> out.print(text));
            }
          });
      nest(out, groups, group.getKey(), entries, 2);
    }
    Map<String, Runnable> dialects = new LinkedHashMap<>();
    nest(out, dialects, "builtin", blobs, 2);
    Map<String, Runnable> sections = new LinkedHashMap<>();
    nest(out, sections, OF_DIALECTS, dialects, 1);
    nest(out, sections, EXTERNAL, groups, 1);
    if (!sections.isEmpty()) {
      printEntries(out.print("\n{-#"), sections, 0).print("#-}\n");
    }
  }

  private static void nest(
      Printer out,
      Map<String, Runnable> outer,
      String name,
      Map<String, Runnable> entries,
      int depth) {
    if (!entries.isEmpty()) {
      outer.put(name, () -> printEntries(out.print('{'), entries, depth).print('}'));
    }
  }

  private static Printer printEntries(Printer out, Map<String, Runnable> entries, int depth) {
    String separator = "\n";
    for (Map.Entry<String, Runnable> entry : entries.entrySet()) {
      out.print(separator)
          .print("  ".repeat(depth + 1))
          .printKeywordOrString(entry.getKey())
          .print(": ");
      entry.getValue().run();
      separator = ",\n";
    }
    return out.print('\n').print("  ".repeat(depth));
  }

  private static void printBlob(Printer out, int alignment, ByteBuffer bytes) {
    out.print("\"0x");
    Hex.write(
        out.out,
        ByteBuffer.allocate(Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN).putInt(0, alignment));
    Hex.write(out.out, bytes);
    out.print('"');
  }
}
