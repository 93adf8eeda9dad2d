package org.mlir4j.fortran.acc;

import org.mlir4j.fortran.acc.attribute.DataClause;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Stands for the copy of a variable that each gang or iteration has for itself. */
public abstract class PrivateCopyOp extends DataEntryOp implements SymbolUser {
  abstract Class<? extends RecipeOp> recipeKind();

  final void verifyCopy(DataClause clause) {
    verifyClause(clause);
    verifyContents(var(), varType());
    verifyModifiers(false);
    require(recipe() != null || !needsRecipe(), "it needs a recipe");
  }

  private boolean needsRecipe() {
    return this instanceof ReductionOp || !VariableTypes.isMappable(var().type());
  }

  @Override
  public void verifySymbolUses(SymbolTables symbols) {
    SymbolRefAttr recipe = recipe();
    if (recipe != null && needsRecipe()) {
      require(
          recipeKind().isInstance(symbols.resolve(this, recipe)),
          "%s is not a recipe for this clause",
          recipe);
    }
  }

  /** The copy starts undefined. */
  @Op("acc.private")
  public abstract static class PrivateOp extends PrivateCopyOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_private>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyCopy(DataClause.ACC_PRIVATE);
    }

    @Override
    Class<? extends RecipeOp> recipeKind() {
      return RecipeOp.PrivateRecipeOp.class;
    }
  }

  /** The copy starts with the variable's value. */
  @Op("acc.firstprivate")
  public abstract static class FirstprivateOp extends PrivateCopyOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_firstprivate>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyCopy(DataClause.ACC_FIRSTPRIVATE);
    }

    @Override
    Class<? extends RecipeOp> recipeKind() {
      return RecipeOp.FirstprivateRecipeOp.class;
    }
  }

  /** The copies are combined into the variable at the end. */
  @Op("acc.reduction")
  public abstract static class ReductionOp extends PrivateCopyOp {
    @Override
    @Property(byDefault = "#acc<data_clause acc_reduction>")
    public abstract DataClause dataClause();

    @Override
    protected void verifySelf() {
      verifyCopy(DataClause.ACC_REDUCTION);
    }

    @Override
    Class<? extends RecipeOp> recipeKind() {
      return RecipeOp.ReductionRecipeOp.class;
    }
  }
}
