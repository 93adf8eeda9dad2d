package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** A function of the elements that indexing maps pick, which may transpose and broadcast. */
@Op("linalg.elementwise")
public abstract class ElementwiseOp extends NamedOp {
  @Property
  public abstract ElementwiseKind kind();

  @Property(name = "indexing_maps")
  public abstract @Nullable List<AffineMap> givenMaps();

  abstract void setGivenMaps(List<AffineMap> maps);

  private List<AffineMap> identities() {
    return Collections.nCopies(operandCount(), AffineMap.identity(rankOf(init().type())));
  }

  @Override
  public final List<AffineMap> indexingMaps() {
    List<AffineMap> given = givenMaps();
    return given != null ? given : identities();
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return parallel(rankOf(init().type()));
  }

  @Override
  final int arity() {
    return kind().arity();
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    return Scalars.apply(builder, kind(), elements);
  }

  @Override
  protected final void completeSelf() {
    super.completeSelf();
    setGivenMaps(indexingMaps());
  }

  static void parseKind(OpParser in, OpState state) {
    in.expect("kind");
    in.expect('=');
    int start = in.offset();
    Attribute kind = in.attribute();
    if (!(kind instanceof DialectAttribute held
        && held.definition().name().equals("linalg.elementwise_kind"))) {
      throw in.errorAt(start, "expected a #linalg.elementwise_kind, not %s", kind);
    }
    state.setAttribute("kind", kind);
  }

  @Override
  public final void printSyntax(OpPrinter out) {
    out.print(" kind=").print(requireNonNull(attribute("kind")));
    if (!indexingMaps().equals(identities())) {
      StructuredSyntax.printMaps(out, this);
    }
    super.printSyntax(out);
  }
}
