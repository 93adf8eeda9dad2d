package org.mlir4j.linalg;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpPrinter;

/** Adds up the products of two inputs, whose indexing maps it holds. */
public abstract class ContractingOp extends NamedOp {
  /** How the inputs are converted to the init's type; as signed numbers if null. */
  public abstract @Nullable TypeFn cast();

  /** Whether the maps are other than those that the op has when none are written. */
  final boolean hasOwnMaps() {
    int index = definition().propertyIndex("indexing_maps");
    return definition().propertyAt(index).isWorthPrinting(propertyAt(index));
  }

  @Override
  final int arity() {
    return 2;
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    TypeFn how = Objects.requireNonNullElse(cast(), TypeFn.CAST_SIGNED);
    Value sum = elements.get(2);
    return Scalars.multiplyAdd(
        builder,
        sum,
        Scalars.cast(builder, how, sum.type(), elements.get(0)),
        Scalars.cast(builder, how, sum.type(), elements.get(1)));
  }

  /** The loops that an operand's map may use, and those that it must. */
  record Usage(String allowed, String required) {}

  /** Throws unless each map picks different loops, named by their letters, as its usage says. */
  final void verifyMaps(String loops, Usage... usages) {
    verifyArity();
    List<AffineMap> maps = indexingMaps();
    if (maps.size() != 3) {
      throw error("it needs 3 indexing maps, not %s", maps.size());
    }
    for (int i = 0; i < 3; i++) {
      AffineMap map = maps.get(i);
      if (!map.isProjectedPermutation()) {
        throw error(
            "each result of indexing map %s must be a different loop, unlike in %s", i, map);
      }
      if (i < usages.length && !fits(map, loops, usages[i])) {
        throw error(
            "of the loops '%s', indexing map %s may use '%s' and must use '%s', with a batch first, unlike %s",
            loops, i, usages[i].allowed, usages[i].required, map);
      }
    }
  }

  private static boolean fits(AffineMap map, String loops, Usage usage) {
    boolean fits = map.dimCount() == loops.length();
    for (int loop = 0; fits && loop < loops.length(); loop++) {
      char name = loops.charAt(loop);
      fits =
          map.usesDim(loop) ? usage.allowed.indexOf(name) >= 0 : usage.required.indexOf(name) < 0;
    }
    for (int i = 1; fits && i < map.resultCount(); i++) {
      fits = loops.charAt(map.dimPosition(i)) != 'b';
    }
    return fits;
  }

  @Override
  public final void printSyntax(OpPrinter out) {
    if (hasOwnMaps()) {
      StructuredSyntax.printMaps(out, this);
    }
    super.printSyntax(out);
  }
}
