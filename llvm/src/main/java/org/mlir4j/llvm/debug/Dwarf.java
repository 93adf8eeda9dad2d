package org.mlir4j.llvm.debug;

import java.util.regex.Pattern;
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

  /**
   * A prefix and then a name of the standard, or one with a capital, as those of vendors and
   * languages have.
   */
  abstract static class Name extends As.Text {
    private static final Pattern CAPITALIZED = Pattern.compile("[A-Z]\\w*");

    final DwarfNumbers numbers;

    Name(DwarfNumbers numbers) {
      this.numbers = numbers;
    }

    @Override
    public boolean accepts(Attribute stored) {
      if (!(stored instanceof StringAttr text) || !text.value().startsWith(numbers.prefix())) {
        return false;
      }
      String name = text.value();
      return numbers.number(name) != null
          || name.equals("DW_TAG_null")
          || CAPITALIZED.matcher(name.substring(numbers.prefix().length())).matches();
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
        throw in.errorAt(
            start, "expected one of DWARF's names that start with %s", numbers.prefix());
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
      super(DwarfNumbers.TAGS);
    }
  }

  /** How the bits of a basic type are read. */
  public static final class Encoding extends Name {
    public Encoding() {
      super(DwarfNumbers.ENCODINGS);
    }
  }

  /** A source language. */
  public static final class Language extends Name {
    public Language() {
      super(DwarfNumbers.LANGUAGES);
    }
  }

  /** A calling convention. */
  public static final class Convention extends Name {
    public Convention() {
      super(DwarfNumbers.CONVENTIONS);
    }
  }

  /** A step of an expression. */
  public static final class Opcode extends Name {
    public Opcode() {
      super(DwarfNumbers.OPCODES);
    }
  }
}
