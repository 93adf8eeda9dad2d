package org.mlir4j.llvm.debug;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/**
 * The kinds of parameter that hold one of DWARF's names, such as {@code DW_TAG_member}. The name is
 * kept as it is written.
 */
public final class Dwarf {
  private Dwarf() {}

  /** A name with a given prefix. */
  abstract static class Name extends As.Text {
    private final String prefix;

    Name(String prefix) {
      this.prefix = prefix;
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof StringAttr name
          && name.value().startsWith(prefix)
          && name.value().length() > prefix.length()
          && name.value()
              .chars()
              .allMatch(c -> c == '_' || (c < 128 && Character.isLetterOrDigit(c)));
    }

    @Override
    public boolean startsHere(Parser in) {
      return in.atKeyword();
    }

    @Override
    public Attribute parse(Parser in) {
      int start = in.offset();
      Attribute name = StringAttr.get(in.context(), in.keyword());
      if (!accepts(name)) {
        throw in.errorAt(start, "expected a name that starts with %s", prefix);
      }
      return name;
    }

    @Override
    public void print(Printer out, Attribute stored) {
      out.print(decode(stored));
    }
  }

  /** What a node describes. */
  public static final class Tag extends Name {
    public Tag() {
      super("DW_TAG_");
    }
  }

  /** How the bits of a basic type are read. */
  public static final class Encoding extends Name {
    public Encoding() {
      super("DW_ATE_");
    }
  }

  /** A source language. */
  public static final class Language extends Name {
    public Language() {
      super("DW_LANG_");
    }
  }

  /** A calling convention. */
  public static final class Convention extends Name {
    public Convention() {
      super("DW_CC_");
    }
  }

  /** A step of an expression. */
  public static final class Opcode extends Name {
    public Opcode() {
      super("DW_OP_");
    }
  }
}
