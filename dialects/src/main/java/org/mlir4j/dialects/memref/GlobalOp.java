package org.mlir4j.dialects.memref;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/**
 * A named buffer that lives as long as the program. Without an initial value it is defined
 * elsewhere; a unit attribute leaves it uninitialized.
 */
@Op("memref.global")
@Format(
    value =
        "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` custom<Contents>($type, $initial_value) attr-dict",
    custom = GlobalOp.Contents.class)
public abstract class GlobalOp extends Operation implements Symbol {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property(name = "sym_visibility")
  abstract @Nullable String visibilityKeyword();

  @Property
  public abstract MemRefType type();

  @Property(name = "initial_value")
  public abstract @Nullable Attribute initialValue();

  @Property
  public abstract boolean constant();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  /** The type, and the initial value without its own. */
  static final class Contents implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      MemRefType type = in.type(MemRefType.class);
      arguments.setAttribute(0, TypeAttr.get(type));
      if (!type.hasStaticShape()) {
        throw MlirException.of("a global needs a static shape, not %s", type);
      }
      if (in.accept('=')) {
        arguments.setAttribute(
            1,
            in.accept("uninitialized")
                ? UnitAttr.get(in.context())
                : in.attribute(RankedTensorType.get(type.elementType(), type.shape())));
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      GlobalOp global = (GlobalOp) arguments.op();
      Attribute value = global.initialValue();
      out.print(global.type());
      if (value instanceof UnitAttr) {
        out.print(" = uninitialized");
      } else if (value != null) {
        out.print(" = ").printWithoutType(value);
      }
    }
  }

  @Override
  protected void verifySelf() {
    if (!type().hasStaticShape()) {
      throw error("it needs a static shape, not %s", type());
    }
    Attribute value = initialValue();
    if (value != null
        && !(value instanceof UnitAttr)
        && !(value instanceof ElementsAttr elements
            && elements.type().elementType() == type().elementType()
            && Arrays.equals(elements.type().shape(), type().shape()))) {
      throw error("its initial value must have the shape and the element type of %s", type());
    }
  }
}
