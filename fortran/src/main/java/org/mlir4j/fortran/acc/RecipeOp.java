package org.mlir4j.fortran.acc;

import java.util.List;
import org.mlir4j.fortran.acc.attribute.ReductionOperator;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/**
 * How a private copy of a variable is made and freed. Each region takes the variable first, and any
 * bounds last.
 */
public abstract class RecipeOp extends AccOp
    implements IsolatedFromAbove, Symbol, AutomaticAllocationScope {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property
  public abstract Type type();

  /** Makes a copy, and yields it. */
  @Body
  public abstract Region initRegion();

  /** Takes the variable and its copy, and frees the copy. It may be empty. */
  public abstract Region destroyRegion();

  final void verifyTakes(Region region, String label, int count) {
    require(!region.isEmpty(), "its '%s' region cannot be empty", label);
    Block entry = region.entry();
    require(
        entry.argumentCount() >= count && entry.argument(0).type() == type(),
        "its '%s' region must start with %s argument(s), the first of type %s",
        label,
        count,
        type());
  }

  @Override
  protected void verifyRegions() {
    verifyTakes(initRegion(), "init", 1);
    if (!destroyRegion().isEmpty()) {
      verifyTakes(destroyRegion(), "destroy", 1);
    }
  }

  /** For a {@code private} clause. */
  @Op("acc.private.recipe")
  @Format(
      "$sym_name `:` $type attr-dict-with-keyword `init` $initRegion (`destroy` $destroyRegion^)?")
  public abstract static class PrivateRecipeOp extends RecipeOp {
    @Override
    @Body
    public abstract Region destroyRegion();
  }

  /** For a {@code firstprivate} clause. */
  @Op("acc.firstprivate.recipe")
  @Format(
      "$sym_name `:` $type attr-dict-with-keyword `init` $initRegion `copy` $copyRegion (`destroy` $destroyRegion^)?")
  public abstract static class FirstprivateRecipeOp extends RecipeOp {
    /** Takes the variable and its copy, and fills the copy. */
    @Body
    public abstract Region copyRegion();

    @Override
    @Body
    public abstract Region destroyRegion();

    @Override
    protected void verifyRegions() {
      super.verifyRegions();
      verifyTakes(copyRegion(), "copy", 2);
    }
  }

  /** For a {@code reduction} clause. The copy starts with the operator's identity. */
  @Op("acc.reduction.recipe")
  @Format(
      "$sym_name `:` $type attr-dict-with-keyword `reduction_operator` $reductionOperator"
          + " `init` $initRegion `combiner` $combinerRegion (`destroy` $destroyRegion^)?")
  public abstract static class ReductionRecipeOp extends RecipeOp {
    @Property
    public abstract ReductionOperator reductionOperator();

    /** Takes two partial results, and yields the one that holds their combination. */
    @Body
    public abstract Region combinerRegion();

    @Override
    @Body
    public abstract Region destroyRegion();

    @Override
    protected void verifyRegions() {
      verifyTakes(initRegion(), "init", 1);
      verifyTakes(combinerRegion(), "combiner", 2);
      require(
          combinerRegion().entry().argument(1).type() == type(),
          "its 'combiner' region must take two of %s",
          type());
      for (Block block : combinerRegion()) {
        require(
            !(block.lastOp() instanceof YieldOp end) || end.operandTypes().equals(List.of(type())),
            "its 'combiner' region must yield one %s",
            type());
      }
    }
  }
}
