package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.attribute.Locality;
import org.mlir4j.fortran.attribute.LocalityAttr;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/**
 * How a {@code do concurrent} loop makes, fills and frees an iteration's own copy of a variable.
 */
@Op("fir.local")
@Format(
    "$locality_specifier_type $sym_name `:` $type (`init` $init_region^)? (`copy` $copy_region^)? (`dealloc` $dealloc_region^)? attr-dict")
public abstract class LocalitySpecifierOp extends FirOp implements IsolatedFromAbove {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract Type type();

  @Property(name = "locality_specifier_type")
  public abstract LocalityAttr locality();

  @Body(name = "init_region")
  public abstract Region initRegion();

  @Body(name = "copy_region")
  public abstract Region copyRegion();

  @Body(name = "dealloc_region")
  public abstract Region deallocRegion();

  @Override
  protected void verifyRegions() {
    Type variable = null;
    for (Region region : allRegions()) {
      if (region.isEmpty()) {
        continue;
      }
      for (Type argument : region.entry().argumentTypes()) {
        require(
            variable == null || variable == argument,
            "the arguments of its regions must all have one type");
        variable = argument;
      }
      boolean frees = region == deallocRegion();
      require(
          region.entry().argumentCount() == (frees ? 1 : 2),
          "'init' and 'copy' take two arguments, and 'dealloc' one");
      for (Block block : region) {
        Operation end = block.terminator();
        if (end.successorCount() == 0
            && !(end instanceof YieldOp
                && end.operandTypes()
                    .equals(frees ? List.of() : List.of(region.entry().argument(0).type())))) {
          throw end.error(
              frees ? "expected a fir.yield of nothing" : "expected a fir.yield of the variable");
        }
      }
    }
    require(
        copyRegion().isEmpty() == (locality().value() == Locality.LOCAL),
        "'local_init' needs a 'copy' region, and 'local' has none");
  }
}
