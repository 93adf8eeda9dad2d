package org.mlir4j.gpu;

import java.util.Comparator;
import java.util.List;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The kernels of an object, in the order of their names. */
@AttributeDef("gpu.kernel_table")
public abstract class KernelTableAttr extends DialectAttribute {
  @Property
  public abstract List<KernelMetadataAttr> kernels();

  @Parse
  static KernelTableAttr parse(Parser in) {
    in.expect('<');
    List<KernelMetadataAttr> kernels =
        in.at('[') ? in.delimited('[', () -> kernel(in), ']') : List.of();
    in.expect('>');
    return Gpu.kernelTableAttr(
        in.context(),
        kernels.stream().sorted(Comparator.comparing(KernelMetadataAttr::name)).toList());
  }

  private static KernelMetadataAttr kernel(Parser in) {
    if (in.attributeWithoutName("gpu.kernel_metadata") instanceof KernelMetadataAttr kernel) {
      return kernel;
    }
    throw in.expected("#gpu.kernel_metadata");
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(kernels().isEmpty() ? "<" : "<[")
        .printSeparated(kernels())
        .print(kernels().isEmpty() ? ">" : "]>");
  }

  @Override
  public void verifySelf() {
    if (kernels().stream().map(KernelMetadataAttr::name).distinct().count() != kernels().size()) {
      throw MlirException.of("two kernels have the same name");
    }
  }
}
