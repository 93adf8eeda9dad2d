package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.DataBoundsOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.RecipeOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;

/** A private copy of a variable, made by a clause's recipe. */
record Copy(PrivateCopyOp clause, RecipeOp recipe, Value value, List<Value> storage) {
  static PrivateCopyOp clauseOf(Value copy) {
    return (PrivateCopyOp) requireNonNull(copy.definingOp());
  }

  static RecipeOp recipeOf(PrivateCopyOp clause, SymbolTables symbols) {
    SymbolRefAttr name = clause.recipe();
    if (name != null
        && symbols.resolve(clause, name) instanceof RecipeOp recipe
        && recipe.type() == clause.var().type()) {
      return recipe;
    }
    throw clause.error("it needs a recipe for %s to run on the host", clause.var().type());
  }

  /** Builds a copy with its first value. */
  static Copy make(PrivateCopyOp clause, SymbolTables symbols, Builder b) {
    RecipeOp recipe = recipeOf(clause, symbols);
    Value variable = clause.var();
    Region init = Bodies.copyOf(recipe.initRegion());
    List<Value> storage = Bodies.spill(init);
    List<Value> made = Bodies.inline(init, arguments(init, clause, List.of(variable), b), b);
    Value value = made.size() == 1 ? Descriptors.conform(made.getFirst(), variable, b) : variable;
    if (made.size() != 1 || value.type() != clause.accVar().type()) {
      throw recipe.error("its 'init' region must yield one %s", clause.accVar().type());
    }
    if (recipe instanceof RecipeOp.FirstprivateRecipeOp first) {
      Descriptors.ifAllocated(
          variable, b, () -> run(first.copyRegion(), clause, List.of(variable, value), b));
    }
    return new Copy(clause, recipe, value, storage);
  }

  /** Adds the copy of a reduction to a variable. Does nothing for other copies. */
  void combineInto(Value variable, Builder b) {
    if (recipe instanceof RecipeOp.ReductionRecipeOp reduction) {
      List<Value> yielded = run(reduction.combinerRegion(), clause, List.of(variable, value), b);
      Value combined = yielded.isEmpty() ? variable : yielded.getFirst();
      if (combined != variable && variable.type() instanceof MemRefType) {
        MemRef.copy(b, combined, variable);
      } else if (combined != variable) {
        Host.store(b, Host.load(b, combined, clause.varType()), variable);
      }
    }
  }

  void destroy(Builder b) {
    Region destroy = recipe.destroyRegion();
    if (!destroy.isEmpty()) {
      run(
          destroy,
          clause,
          destroy.entry().argumentCount() == 1 ? List.of(value) : List.of(clause.var(), value),
          b);
    }
    storage.forEach(memref -> MemRef.dealloc(b, memref));
  }

  private static List<Value> run(
      Region region, PrivateCopyOp clause, List<Value> variables, Builder b) {
    return Bodies.run(region, arguments(region, clause, variables, b), b);
  }

  /**
   * After its variables a region takes nothing, the clause's bounds, or the ends and the stride of
   * each.
   */
  private static List<Value> arguments(
      Region region, PrivateCopyOp clause, List<Value> variables, Builder b) {
    List<Value> arguments = new ArrayList<>(variables);
    List<Type> taken = region.entry().argumentTypes();
    if (taken.size() > variables.size()) {
      for (Value bounds : clause.bounds()) {
        if (taken.getLast() instanceof IndexType
            && bounds.definingOp() instanceof DataBoundsOp given) {
          Section section = Section.of(given, b);
          Collections.addAll(
              arguments,
              section.lower(),
              section.upper(),
              given.strideInBytes() ? Fir.index(b, 1) : section.stride());
        } else {
          arguments.add(bounds);
        }
      }
    }
    if (!taken.equals(Value.typesOf(arguments))) {
      throw clause.error(
          "its recipe takes %s, but it has %s to give", taken, Value.typesOf(arguments));
    }
    return arguments;
  }
}
