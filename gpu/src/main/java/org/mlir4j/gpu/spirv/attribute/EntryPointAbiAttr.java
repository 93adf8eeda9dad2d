package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Marks a function as a kernel, and says how it is launched. */
@AttributeDef("spirv.entry_point_abi")
@Format("`<` struct(params) `>`")
public abstract class EntryPointAbiAttr extends DialectAttribute {
  /** The name under which a function has it. */
  public static final String NAME = "spirv.entry_point_abi";

  @Property(name = "workgroup_size", value = Sizes.class)
  public abstract @Nullable DenseArrayAttr workgroupSize();

  @Property(name = "subgroup_size")
  public abstract @Nullable Integer subgroupSize();

  @Property(name = "target_width")
  public abstract @Nullable Integer targetWidth();

  /** A kernel with workgroups of this size. */
  public static EntryPointAbiAttr of(Context context, long... workgroupSize) {
    return Spirv.entryPointAbiAttr(
        context, DenseArrayAttr.get(context.i32(), workgroupSize), null, null);
  }

  static final class Sizes extends AttributeKind<DenseArrayAttr> {
    private final As.IntegerArray array = new As.IntegerArray(32);

    Sizes() {
      super("an array<i32>");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return array.accepts(stored);
    }

    @Override
    public DenseArrayAttr decode(Attribute stored) {
      return (DenseArrayAttr) stored;
    }

    @Override
    public Attribute encode(Context context, DenseArrayAttr value) {
      return value;
    }

    @Override
    public Attribute parse(Parser in) {
      return array.parse(in);
    }

    @Override
    public void print(Printer out, Attribute stored) {
      array.print(out, stored);
    }
  }
}
