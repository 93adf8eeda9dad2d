package org.mlir4j.gpu;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Code that was compiled for one target. */
@AttributeDef("gpu.object")
@Format(
    value =
        "`<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)? custom<Code>($format, $object) `>`",
    custom = ObjectAttr.Code.class)
public abstract class ObjectAttr extends DialectAttribute {
  /** How far the code was compiled. */
  @Enumeration(width = 32)
  public enum Stage {
    @Case(value = 1)
    OFFLOAD,
    @Case(value = 2)
    ASSEMBLY,
    @Case(value = 3)
    BIN,
    @Case(value = 4)
    FATBIN
  }

  @Property
  public abstract Attribute target();

  @Property
  public abstract Stage format();

  @Property
  public abstract StringAttr object();

  @Property
  public abstract @Nullable DictionaryAttr properties();

  @Property
  public abstract @Nullable KernelTableAttr kernels();

  /** {@code bin = "..."}; a fatbin needs no keyword. */
  static final class Code implements Directive.OfParameters {
    private static final List<String> STAGES = List.of("offload", "assembly", "bin", "fatbin");

    @Override
    public void parse(Parser in, List<@Nullable Attribute> arguments) {
      int stage = STAGES.size();
      if (in.atKeyword()) {
        stage = STAGES.indexOf(in.keyword()) + 1;
        if (stage == 0) {
          throw in.error("the format of an object is one of %s", STAGES);
        }
        in.expect('=');
      }
      arguments.set(0, IntegerAttr.get(in.context().i32(), stage));
      arguments.set(1, in.stringAttribute());
    }

    @Override
    public void print(Printer out, List<@Nullable Attribute> arguments) {
      int stage = (int) ((IntegerAttr) requireNonNull(arguments.get(0))).longValue();
      out.print(stage == STAGES.size() ? "" : STAGES.get(stage - 1) + " = ")
          .print(requireNonNull(arguments.get(1)));
    }
  }

  @Override
  public void verifySelf() {
    if (!DeviceTarget.mayBe(target())) {
      throw MlirException.of("%s is not a target", target());
    }
  }
}
