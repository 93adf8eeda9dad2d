package org.mlir4j.ir.attribute;

import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.ElementsPrinter;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ShapedType;

/**
 * {@code dense<["a", "b"]> : tensor<2x!my.string>}: elements that are not numbers. When all are
 * equal only one is kept.
 */
public final class DenseStringsAttr extends Attribute implements ElementsAttr {
  private final ShapedType type;
  private final List<StringAttr> strings;

  private DenseStringsAttr(ShapedType type, List<StringAttr> strings) {
    super(type.context(), type, strings);
    this.type = type;
    this.strings = strings;
  }

  /** The constant of a string for each element, or of one for all. */
  public static DenseStringsAttr get(ShapedType type, List<StringAttr> strings) {
    if (!type.hasStaticShape() || (strings.size() != 1 && strings.size() != type.elementCount())) {
      throw MlirException.of("%s strings are not the elements of %s", strings.size(), type);
    }
    return type.context()
        .unique(
            new DenseStringsAttr(
                type,
                Set.copyOf(strings).size() == 1
                    ? List.of(strings.getFirst())
                    : List.copyOf(strings)));
  }

  @Override
  public ShapedType type() {
    return type;
  }

  @Override
  public boolean isSplat() {
    return strings.size() == 1;
  }

  /** An element. */
  public StringAttr elementAt(long index) {
    return strings.get(isSplat() ? 0 : Math.toIntExact(index));
  }

  @Override
  public void printInFull(Printer printer) {
    new ElementsPrinter(printer).print(this);
  }
}
