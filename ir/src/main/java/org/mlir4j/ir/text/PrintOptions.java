package org.mlir4j.ir.text;

/** How ops are printed. Each method gives a changed copy. */
public final class PrintOptions {
  /** The most elements that a constant has in decimal, unless {@link #hexAbove} says otherwise. */
  public static final int USUAL_HEX_LIMIT = 100;

  /** Custom form, with aliases and without locations. */
  public static final PrintOptions DEFAULT = new PrintOptions();

  boolean generic;
  boolean locations;
  boolean localScope;
  boolean verified;
  boolean exclusive;
  boolean skipRegions;
  long elideAbove = Long.MAX_VALUE;
  long elideResourcesAbove = Long.MAX_VALUE;
  long hexAbove = USUAL_HEX_LIMIT;

  private PrintOptions() {}

  private PrintOptions copy() {
    PrintOptions copy = new PrintOptions();
    copy.generic = generic;
    copy.locations = locations;
    copy.localScope = localScope;
    copy.verified = verified;
    copy.exclusive = exclusive;
    copy.skipRegions = skipRegions;
    copy.elideAbove = elideAbove;
    copy.elideResourcesAbove = elideResourcesAbove;
    copy.hexAbove = hexAbove;
    return copy;
  }

  /** Whether every op is in generic form. */
  public PrintOptions generic(boolean on) {
    PrintOptions copy = copy();
    copy.generic = on;
    return copy;
  }

  /** Whether ops and arguments show their locations. */
  public PrintOptions locations(boolean on) {
    PrintOptions copy = copy();
    copy.locations = on;
    return copy;
  }

  /** Whether to do without aliases. */
  public PrintOptions localScope(boolean on) {
    PrintOptions copy = copy();
    copy.localScope = on;
    return copy;
  }

  /**
   * Whether the op is known to be valid. If not it is verified first, and an invalid one is printed
   * in generic form.
   */
  public PrintOptions verified(boolean on) {
    PrintOptions copy = copy();
    copy.verified = on;
    return copy;
  }

  /**
   * Whether no other code is using the op, which lets the printer keep its numbers in the values'
   * slots.
   */
  public PrintOptions exclusive(boolean on) {
    PrintOptions copy = copy();
    copy.exclusive = on;
    return copy;
  }

  /** Whether each region is only <code>{...}</code>. */
  public PrintOptions skipRegions(boolean on) {
    PrintOptions copy = copy();
    copy.skipRegions = on;
    return copy;
  }

  /** Leaves out the contents of constants with more elements than this. */
  public PrintOptions elideAbove(long elements) {
    PrintOptions copy = copy();
    copy.elideAbove = elements;
    return copy;
  }

  /** Writes constants with more elements than this in hexadecimal. */
  public PrintOptions hexAbove(long elements) {
    PrintOptions copy = copy();
    copy.hexAbove = elements;
    return copy;
  }

  /** Leaves out the resources whose text has more characters than this. */
  public PrintOptions elideResourcesAbove(long characters) {
    PrintOptions copy = copy();
    copy.elideResourcesAbove = characters;
    return copy;
  }
}
