package org.mlir4j.ir.bytecode;

import java.util.Locale;

/** The numbers that the format fixes. */
final class Wire {
  /** The first version with each feature. */
  static final int DIALECT_VERSIONS = 1;

  static final int ISOLATED_SECTIONS = 2;
  static final int USE_ORDERS = 3;
  static final int OPTIONAL_LOCATIONS = 4;
  static final int PROPERTIES = 5;
  static final int INLINE_SEGMENTS = 6;

  /** The bits of the byte that says which parts an op has. */
  static final int HAS_ATTRIBUTES = 1;

  static final int HAS_RESULTS = 2;
  static final int HAS_OPERANDS = 4;
  static final int HAS_SUCCESSORS = 8;
  static final int HAS_REGIONS = 16;
  static final int HAS_USE_ORDERS = 32;
  static final int HAS_PROPERTIES = 64;

  /** The kinds of resource. */
  static final int BLOB = 0;

  static final int BOOL = 1;
  static final int STRING = 2;

  /** The bit of a section's first byte that says an alignment follows. */
  static final int ALIGNED = 0x80;

  static final int PADDING = 0xCB;
  static final int LARGEST_ARRAY = Integer.MAX_VALUE - 8;
  static final String PRODUCER = "mlir4j";

  /** The sections of a file. */
  enum Section {
    STRINGS(0),
    DIALECTS(1),
    ATTRIBUTES(2),
    ATTRIBUTE_SIZES(3),
    OPS(4),
    RESOURCES(5),
    RESOURCE_SIZES(6),
    DIALECT_VERSION(7),
    PROPERTIES(8);

    final int id;

    Section(int id) {
      this.id = id;
    }

    String noun() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  private Wire() {}
}
