package org.mlir4j.llvm.attribute;

import java.util.List;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Processor features that are turned on, as in {@code "+sve"}, or off. */
@AttributeDef("llvm.target_features")
@Format("`<` `[` $features `]` `>`")
public abstract class TargetFeaturesAttr extends DialectAttribute {

  @Property
  public abstract List<String> features();

  @Override
  public void verifySelf() {
    for (String feature : features()) {
      if (!(feature.startsWith("+") || feature.startsWith("-")) || feature.contains(",")) {
        throw MlirException.of(
            "a target feature starts with + or - and has no comma, unlike \"%s\"", feature);
      }
    }
  }
}
