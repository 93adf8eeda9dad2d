package org.mlir4j.ir.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.type.NoneType;

/**
 * {@code custom<SelfType>($type)}, last in the format of a typed attribute: reads the {@code :
 * type} that the printer writes after any such attribute.
 */
public final class SelfType implements Directive.OfParameters {
  /** Makes the directive. */
  public SelfType() {}

  @Override
  public void parse(Parser in, List<@Nullable Attribute> arguments) {
    arguments.set(0, TypeAttr.get(in.accept(':') ? in.type() : NoneType.get(in.context())));
  }

  @Override
  public void print(Printer out, List<@Nullable Attribute> arguments) {}
}
