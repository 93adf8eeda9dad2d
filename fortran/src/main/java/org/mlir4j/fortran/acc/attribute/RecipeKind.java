package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Enumeration;

/** The clause that a recipe serves. */
@Enumeration(attribute = "acc.recipe_kind", width = 32)
public enum RecipeKind {
  PRIVATE_RECIPE,
  FIRSTPRIVATE_RECIPE,
  REDUCTION_RECIPE
}
