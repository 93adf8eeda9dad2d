package org.mlir4j.dialects.vector;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Multiplies two vectors along shared loops, and combines the products into an accumulator. */
@Op("vector.contract")
public abstract class ContractionOp extends Operation implements Pure, Maskable {
  @Operand(RankedVector.class)
  public abstract Value lhs();

  @Operand(RankedVector.class)
  public abstract Value rhs();

  @Operand
  public abstract Value acc();

  @Property(name = "indexing_maps")
  public abstract List<AffineMap> indexingMaps();

  @Property(name = "iterator_types")
  public abstract List<IteratorType> iteratorTypes();

  @Property(byDefault = CombiningKind.DEFAULT)
  public abstract CombiningKind kind();

  @Result
  @TypeOf("acc")
  public abstract Value result();

  /** The extent of each loop. */
  public final List<Extent> iterationSpace() {
    @Nullable Extent[] found = new Extent[iteratorTypes().size()];
    List<AffineMap> maps = indexingMaps();
    for (int side = 0; side < 2; side++) {
      for (int i = 0; i < maps.get(side).resultCount(); i++) {
        int loop = maps.get(side).dimPosition(i);
        Extent extent = Extent.of(Vector.typeOf(operandAt(side)), i);
        Extent known = found[loop];
        if (known != null && known.size() != extent.size()) {
          throw error(
              "its operands give loop %s the sizes %s and %s", loop, known.size(), extent.size());
        }
        found[loop] = known == null || extent.scalable() ? extent : known;
      }
    }
    List<Extent> extents = new ArrayList<>();
    for (Extent extent : found) {
      if (extent == null) {
        throw error("loop %s indexes neither factor", extents.size());
      }
      extents.add(extent);
    }
    return extents;
  }

  @Override
  public VectorType expectedMaskType() {
    return Extent.vector(context().i1(), iterationSpace());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    int start = in.offset();
    if (!(in.attribute() instanceof DictionaryAttr traits
        && traits.get("iterator_types") instanceof ArrayAttr iterators)) {
      throw in.errorAt(start, "expected a dictionary with a list of iterator_types");
    }
    List<IteratorType> types = new ArrayList<>();
    for (Attribute each : iterators.elements()) {
      types.add(
          switch (each instanceof StringAttr name ? name.value() : "") {
            case "parallel" -> IteratorType.PARALLEL;
            case "reduction" -> IteratorType.REDUCTION;
            default ->
                throw in.errorAt(
                    start, "an iterator type is \"parallel\" or \"reduction\", not %s", each);
          });
    }
    state
        .setAttributes(traits.with("iterator_types", null).entries())
        .setProperty("iterator_types", types);
    List<ValueName> names = in.operands();
    in.attributes(state);
    in.expect(':');
    List<Type> operandTypes = in.types();
    in.expect("into");
    if (operandTypes.size() < 2) {
      throw in.errorAt(start, "expected the types of the two factors");
    }
    operandTypes = List.of(operandTypes.get(0), operandTypes.get(1), in.type());
    for (Value operand : in.resolve(names, operandTypes)) {
      state.addOperand(operand);
    }
    state.addResult(operandTypes.getLast());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(" {indexing_maps = ")
        .print(requireNonNull(attribute("indexing_maps")))
        .print(", iterator_types = [")
        .printSeparated(
            iteratorTypes(),
            type -> out.print(type == IteratorType.PARALLEL ? "\"parallel\"" : "\"reduction\""));
    out.print("], kind = ")
        .print(requireNonNull(attribute("kind")))
        .print("} ")
        .printValues(allOperands())
        .printAttributes(this, "indexing_maps", "iterator_types", "kind")
        .print(" : ")
        .printTypesOf(allOperands().subList(0, 2))
        .print(" into ")
        .print(result().type());
  }

  @Override
  protected void verifySelf() {
    Vectors.verifySameElements(this, lhs(), rhs());
    if (lhs().type().elementOrSelf() instanceof IntegerType integer
        && !integer.isSignlessInteger()) {
      throw error("its integers must be signless, not %s", integer);
    }
    List<AffineMap> maps = indexingMaps();
    List<IteratorType> loops = iteratorTypes();
    if (maps.size() != 3) {
      throw error("it needs 3 indexing maps, not %s", maps.size());
    }
    for (int i = 0; i < 3; i++) {
      AffineMap map = maps.get(i);
      int rank = Vector.rankOf(operandAt(i).type());
      if (map.symbolCount() != 0
          || map.dimCount() != loops.size()
          || map.resultCount() != rank
          || !map.isProjectedPermutation()) {
        throw error(
            "indexing map %s must pick %s different ones of the %s loops, and have no symbol",
            i, rank, loops.size());
      }
    }
    boolean contracts = false;
    for (int i = 0; i < loops.size(); i++) {
      contracts |=
          loops.get(i) == IteratorType.REDUCTION
              && maps.get(0).usesDim(i)
              && maps.get(1).usesDim(i);
    }
    if (!contracts) {
      throw error("it needs a reduction loop that indexes both factors");
    }
    verifyAccumulator(maps.get(2), iterationSpace());
    kind().verify(this, acc().type());
  }

  private void verifyAccumulator(AffineMap map, List<Extent> loops) {
    boolean fits = acc().type() instanceof VectorType || !(acc().type() instanceof ShapedType);
    for (int i = 0; fits && i < map.resultCount(); i++) {
      fits = Vector.typeOf(acc()).size(i) == loops.get(map.dimPosition(i)).size();
    }
    if (!fits || (map.resultCount() == 0 && iteratorTypes().contains(IteratorType.PARALLEL))) {
      throw error("%s does not have the shape that the factors give the result", acc().type());
    }
  }
}
