package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A structured op that spells out its indexing maps, its loops and its body. */
@Op("linalg.generic")
public abstract class GenericOp extends StructuredOp {
  private static final List<String> SPELLED =
      List.of("doc", "indexing_maps", "iterator_types", "library_call", "operandSegmentSizes");

  @Override
  @Operand
  public abstract OperandRange inputs();

  @Override
  @Operand(value = ShapedType.class, name = "outputs")
  public abstract OperandRange inits();

  @Override
  @Property(name = "indexing_maps")
  public abstract List<AffineMap> indexingMaps();

  @Override
  @Property(name = "iterator_types")
  public abstract List<IteratorType> iteratorTypes();

  @Property
  public abstract @Nullable String doc();

  @Property(name = "library_call")
  public abstract @Nullable String libraryCall();

  /** Sets {@link #indexingMaps()}. */
  public abstract void setIndexingMaps(List<AffineMap> maps);

  /** Sets {@link #iteratorTypes()}. */
  public abstract void setIteratorTypes(List<IteratorType> types);

  @Parse
  static void parse(OpParser in, OpState state) {
    int start = in.offset();
    if (!(in.attribute() instanceof DictionaryAttr traits
        && traits.get("iterator_types") instanceof ArrayAttr names)) {
      throw in.errorAt(
          start, "expected a dictionary with indexing_maps and a list of iterator_types");
    }
    List<IteratorType> types = new ArrayList<>(names.size());
    for (Attribute each : names.elements()) {
      types.add(
          switch (each instanceof StringAttr name ? name.value() : "") {
            case "parallel" -> IteratorType.PARALLEL;
            case "reduction" -> IteratorType.REDUCTION;
            default ->
                throw in.errorAt(
                    start, "an iterator type is \"parallel\" or \"reduction\", not %s", each);
          });
    }
    state.setAttributes(traits.entries()).setProperty("iterator_types", types);
    StructuredSyntax.parseOperands(in, state);
    if (in.accept("attrs")) {
      in.expect('=');
      in.attributes(state);
    }
    state.addRegion(in.region());
    state.addResults(in.arrowTypes());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(" {");
    if (attribute("doc") instanceof StringAttr doc) {
      out.print("doc = ").print(doc).print(", ");
    }
    out.print("indexing_maps = ")
        .print(requireNonNull(attribute("indexing_maps")))
        .print(", iterator_types = [");
    List<IteratorType> types = iteratorTypes();
    for (int i = 0; i < types.size(); i++) {
      out.print(i == 0 ? "" : ", ")
          .print(types.get(i) == IteratorType.PARALLEL ? "\"parallel\"" : "\"reduction\"");
    }
    out.print(']');
    if (attribute("library_call") instanceof StringAttr call) {
      out.print(", library_call = ").print(call);
    }
    StructuredSyntax.printOperands(out.print('}'), this);
    if (hasDiscardableAttributes()) {
      out.print(" attrs = ").printAttributes(this, SPELLED.toArray(new String[0]));
    }
    out.print(' ').printRegion(region(), true, true);
    StructuredSyntax.printResults(out, this);
  }

  @Override
  public String argumentLabel(BlockArgument argument) {
    return argument.index() < inputs().size() ? "in" : "out";
  }

  /** generic(memref.cast(x)) → generic(x) */
  @Fold
  final boolean skipMemRefCasts() {
    return LoopSizes.agreeBehindCasts(this) && CastOp.skipAll(this);
  }

  /** generic(x) { yield x } → x */
  @Canonicalize
  final boolean dropIdentity(Rewriter rewriter) {
    return forwardOperands(rewriter);
  }
}
