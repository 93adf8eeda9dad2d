package org.mlir4j.llvm.attribute;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A source type and its members. A scalar has one member: its parent in the tree. */
@AttributeDef("llvm.tbaa_type_desc")
@Format("`<` struct(params) `>`")
public abstract class TbaaTypeDescriptorAttr extends TbaaNodeAttr {

  @Property
  public abstract String id();

  @Property(Members.class)
  public abstract List<TbaaMemberAttr> members();

  /** A list in braces. */
  static final class Members extends AttributeKind<List<TbaaMemberAttr>> {
    private final AttributeKind<List<TbaaMemberAttr>> list =
        listOf(of(TbaaMemberAttr.class, "llvm.tbaa_member"));

    Members() {
      super("a list of #llvm.tbaa_member");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return list.accepts(stored);
    }

    @Override
    public List<TbaaMemberAttr> decode(Attribute stored) {
      return list.decode(stored);
    }

    @Override
    public Attribute encode(Context context, List<TbaaMemberAttr> members) {
      return list.encode(context, members);
    }

    @Override
    public Attribute parse(Parser in) {
      in.expect('{');
      Attribute members = list.parseParameter(in);
      in.expect('}');
      return members;
    }

    @Override
    public void print(Printer out, Attribute stored) {
      list.printParameter(out.print('{'), stored);
      out.print('}');
    }
  }

  @Override
  public String alias() {
    return "tbaa_type_desc";
  }
}
