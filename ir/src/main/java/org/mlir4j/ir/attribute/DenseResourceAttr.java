package org.mlir4j.ir.attribute;

import java.nio.ByteBuffer;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.ElementsPrinter;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ShapedType;

/**
 * {@code dense_resource<name> : tensor<4xf32>}. These are not uniqued, so that their bytes can be
 * collected.
 */
public final class DenseResourceAttr extends Attribute implements ElementsAttr {
  private final ShapedType type;
  private final Resource resource;

  /** The constant whose elements are a resource's bytes. */
  public DenseResourceAttr(ShapedType type, Resource resource) {
    super(type.context(), type, resource);
    this.type = type;
    this.resource = resource;
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** What holds the elements. */
  public Resource resource() {
    return resource;
  }

  /**
   * The same elements as a dense constant over the same bytes. Throws if the bytes are absent or do
   * not fit the type.
   */
  public DenseElementsAttr toDense() {
    ByteBuffer bytes = resource.bytes();
    if (bytes == null) {
      throw MlirException.of("resource '%s' has no bytes in this file", resource.name());
    }
    return DenseElementsAttr.ofBytes(type, bytes);
  }

  @Override
  public void printInFull(Printer printer) {
    new ElementsPrinter(printer).print(this);
  }
}
