package org.mlir4j.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The compiled forms of a {@link GPUModuleOp}. */
@Op("gpu.binary")
@Format(
    value = "$sym_name custom<Handler>($offloadingHandler) attr-dict $objects",
    custom = BinaryOp.Handler.class)
public abstract class BinaryOp extends Operation implements Symbol {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract @Nullable Attribute offloadingHandler();

  @Property
  public abstract List<ObjectAttr> objects();

  /** {@code <handler>}, unless it selects the first object. */
  static final class Handler implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      boolean given = in.accept('<');
      arguments.setAttribute(0, given ? in.attribute() : Gpu.selectObjectAttr(in.context(), null));
      if (given) {
        in.expect('>');
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (arguments.attribute(0) instanceof SelectObjectAttr handler && handler.target() != null) {
        out.print('<').print(handler).print('>');
      }
    }
  }

  @Override
  protected void verifySelf() {
    SelectObjectAttr.verifyHandler(this, offloadingHandler());
    if (objects().isEmpty()) {
      throw error("it needs at least one object");
    }
  }
}
