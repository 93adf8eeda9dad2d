package org.mlir4j.ir.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.text.EmbeddedText;

/**
 * What the ops of a file refer to by number: strings, dialects, op names, properties, types and
 * attributes.
 */
final class ReadTables {
  private static final int MOST_NAMES_KEPT = 32;

  final Context context;
  final int version;
  final EmbeddedText text;
  final List<FileDialect> dialects = new ArrayList<>();
  final ResourceReader resources;
  final EntryReader entries;
  private final Cursor strings;
  private final int[] stringEnds;
  private final @Nullable StringAttr[] madeStrings;
  private final OpName[] names;
  private final @Nullable Cursor properties;
  private final int[] propertyStarts;

  /** Threads that race here decode the same. Several kinds of op may share the same bytes. */
  private final @Nullable Decoded[] decoded;

  /** A kind of op. One that the writer did not know has an attribute for properties. */
  record OpName(
      OpDefinition definition, FileDialect dialect, boolean wasRegistered, PropertyLayout layout) {}

  @SuppressWarnings("ArrayRecordComponent") // These are never compared.
  private record Decoded(
      OpName name, @Nullable Attribute[] values, @Nullable Decoded forOtherName, int count) {}

  @SuppressWarnings("NullAway") // The parts that are given this read only what is set before them.
  ReadTables(Context context, Sections sections) {
    this.context = context;
    version = sections.version;
    text = new EmbeddedText(sections.isOurs);
    strings = sections.open(Wire.Section.STRINGS);
    stringEnds = findStrings(strings);
    madeStrings = new StringAttr[stringEnds.length];
    Cursor in = sections.open(Wire.Section.DIALECTS);
    for (int left = in.count(); left > 0; left--) {
      dialects.add(readDialect(in));
    }
    names = readNames(in);
    properties =
        sections.has(Wire.Section.PROPERTIES) ? sections.open(Wire.Section.PROPERTIES) : null;
    propertyStarts =
        new int[properties == null || properties.remaining() == 0 ? 0 : properties.count()];
    for (int i = 0; i < propertyStarts.length; i++) {
      propertyStarts[i] = properties.position;
      properties.take(properties.number());
    }
    decoded = new Decoded[propertyStarts.length];
    resources = new ResourceReader(this, sections);
    entries = new EntryReader(this, sections);
  }

  /** The lengths come last to first, and each counts a closing zero byte. */
  private static int[] findStrings(Cursor in) {
    int[] ends = new int[in.count()];
    int end = in.end;
    for (int i = ends.length - 1; i >= 0; i--) {
      ends[i] = end;
      int length = in.count();
      end -= length;
      if (length == 0 || end < in.position) {
        throw in.error("the length of string %s is wrong", i);
      }
    }
    in.range(in.position, end).requireEnd("the lengths of the strings");
    return ends;
  }

  StringAttr string(Cursor in, long number) {
    int index = in.within(number, stringEnds.length, "string");
    StringAttr string = madeStrings[index];
    if (string == null) {
      string =
          StringAttr.ofBytes(
              context,
              Arrays.copyOfRange(
                  strings.bytes,
                  index == 0 ? strings.position : stringEnds[index - 1],
                  stringEnds[index] - 1));
      madeStrings[index] = string;
    }
    return string;
  }

  private FileDialect readDialect(Cursor in) {
    long flagged = version < Wire.DIALECT_VERSIONS ? in.number() << 1 : in.number();
    String name = string(in, flagged >>> 1).value();
    DialectEncoding encoding = FileDialect.encodingOf(context, name);
    Cursor stated = (flagged & 1) != 0 ? in.section(Wire.Section.DIALECT_VERSION) : null;
    long written = stated == null || context.catalog().dialect(name) == null ? 0 : stated.number();
    if (written < 0 || written > encoding.version()) {
      throw in.error(
          "the file has version %s of dialect '%s', and the newest that can be read is %s",
          Long.toUnsignedString(written), name, encoding.version());
    }
    return new FileDialect(name, encoding, (int) written);
  }

  FileDialect dialect(Cursor in) {
    return dialects.get(in.index(dialects.size(), "dialect"));
  }

  private OpName[] readNames(Cursor in) {
    if (version >= Wire.OPTIONAL_LOCATIONS) {
      in.count();
    }
    List<OpName> found = new ArrayList<>();
    while (in.remaining() > 0) {
      FileDialect dialect = dialect(in);
      for (int left = in.count(); left > 0; left--) {
        long flagged = version < Wire.PROPERTIES ? in.number() << 1 : in.number();
        String rest = string(in, flagged >>> 1).value();
        String name = rest.isEmpty() ? dialect.name() : dialect.name() + "." + rest;
        if (name.isEmpty() || name.indexOf(0) >= 0) {
          throw in.error("the name of an op cannot be empty or hold a zero byte");
        }
        OpDefinition definition = context.catalog().op(name);
        try {
          if (!dialect.isOld()) {
            definition.requireAllowed();
          }
        } catch (MlirException e) {
          throw in.placed(e);
        }
        found.add(
            new OpName(
                definition, dialect, (flagged & 1) != 0, new PropertyLayout(definition, version)));
      }
    }
    return found.toArray(new OpName[0]);
  }

  OpName name(Cursor in) {
    return names[in.index(names.length, "op name")];
  }

  /** Takes the number of an op's properties, and gives them to the op. */
  void readProperties(Cursor in, OpName name, OpState state) {
    int index = in.index(decoded.length, "set of properties");
    for (Decoded known = decoded[index]; known != null; known = known.forOtherName) {
      if (known.name == name) {
        state.shareProperties(known.values);
        return;
      }
    }
    decodeProperties(in, index, name, state);
  }

  private void decodeProperties(Cursor in, int index, OpName name, OpState state) {
    Cursor all = requireNonNull(properties);
    Cursor sized = all.range(propertyStarts[index], all.end);
    Decoder decoder = new Decoder(this, name.dialect, sized.take(sized.number()));
    if (!name.wasRegistered) {
      state.setProperties(decoder.attribute());
    } else if (!name.dialect.isOld()
        || !name.dialect.encoding().readOldProperties(state, decoder)) {
      if (!name.definition.isRegistered()) {
        throw in.error(
            "the properties of '%s' cannot be read without its dialect", name.definition);
      }
      @Nullable Attribute[] values = name.layout.read(decoder);
      if (decoder.in.remaining() > 0) {
        decoder.in.requireEnd("the properties of '" + name.definition + "'");
      }
      Decoded others = decoded[index];
      decoded[index] =
          others == null || others.count == MOST_NAMES_KEPT
              ? new Decoded(name, values, null, 1)
              : new Decoded(name, values, others, others.count + 1);
      state.shareProperties(values);
    }
  }
}
