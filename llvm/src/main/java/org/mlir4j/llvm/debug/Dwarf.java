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
    private final String prefix;

    private final Pattern names;

    /** The standard's names are patterns with spaces between them. */
    Name(String prefix, String standard) {
      this.prefix = prefix;
      names =
          Pattern.compile(
              prefix
                  + "([A-Z]\\w*"
                  + (standard.isEmpty() ? "" : "|")
                  + standard.replaceAll("\\s+", "|")
                  + ")");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof StringAttr name && names.matcher(name.value()).matches();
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
        throw in.errorAt(start, "expected one of DWARF's names that start with %s", prefix);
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
      super(
          "DW_TAG_",
"""
(array|class|enumeration|pointer|reference|string|structure|subroutine|\
union|ptr_to_member|set|subrange|base|const|file|packed|thrown|volatile|\
restrict|interface|unspecified|shared|rvalue_reference|coarray|dynamic|\
atomic|immutable)_type (compile|partial|imported|type|skeleton)_unit (formal|\
template_type|template_value|call_site)_parameter (lexical|common|catch|\
try)_block imported_(declaration|module) null entry_point label member typedef
unspecified_parameters variant(_part)? common_inclusion inheritance
inlined_subroutine module with_stmt access_declaration constant enumerator friend
namelist(_item)? subprogram variable dwarf_procedure namespace condition
template_alias generic_subrange call_site format_label (function|class)_template\
""");
    }
  }

  /** How the bits of a basic type are read. */
  public static final class Encoding extends Name {
    public Encoding() {
      super(
          "DW_ATE_",
"""
address boolean (complex_|imaginary_|decimal_)?float (un)?signed(_char|_fixed)?
packed_decimal numeric_string edited\
""");
    }
  }

  /** A source language. */
  public static final class Language extends Name {
    public Language() {
      super("DW_LANG_", "");
    }
  }

  /** A calling convention. */
  public static final class Convention extends Name {
    public Convention() {
      super(
          "DW_CC_",
"""
normal program nocall pass_by_(reference|value)\
""");
    }
  }

  /** A step of an expression. */
  public static final class Opcode extends Name {
    public Opcode() {
      super(
          "DW_OP_",
"""
(lit|b?reg)([12]?[0-9]|3[01]) const([1248]?[su]|x|_type) x?deref(_size|_type)?
addrx? dup drop over pick swap rot abs and div minus mod mul neg not or
plus(_uconst)? shl shra? xor bra eq ge gt le lt ne skip b?regx fbreg (bit_)?piece
nop push_object_address call(2|4|_ref|_frame_cfa) form_tls_address
implicit_(value|pointer) (stack|entry)_value regval_type convert reinterpret\
""");
    }
  }
}
