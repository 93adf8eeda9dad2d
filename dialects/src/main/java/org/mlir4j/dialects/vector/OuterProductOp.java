package org.mlir4j.dialects.vector;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * The product of each element of one vector with each of another, or with a scalar, combined into
 * an accumulator if there is one.
 */
@Op("vector.outerproduct")
public abstract class OuterProductOp extends Operation implements Pure, Maskable {
  @Operand(RankedVector.class)
  public abstract Value lhs();

  @Operand
  public abstract Value rhs();

  @Operand(RankedVector.class)
  public abstract @Nullable Value acc();

  @Property(byDefault = CombiningKind.DEFAULT)
  public abstract CombiningKind kind();

  @Result(RankedVector.class)
  public abstract Value result();

  private static VectorType productType(Type lhs, Type rhs) {
    List<Extent> extents = Extent.of(lhs);
    extents.addAll(Extent.of(rhs));
    return Extent.vector(lhs.elementOrSelf(), extents);
  }

  @Override
  protected List<Type> inferResultTypes() {
    return List.of(productType(lhs().type(), rhs().type()));
  }

  @Override
  public VectorType expectedMaskType() {
    return Vector.maskType(Vector.typeOf(result()));
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    int start = in.offset();
    List<ValueName> names = in.operands();
    in.attributes(state);
    in.expect(':');
    Type lhs = in.type(VectorType.class);
    in.expect(',');
    Type rhs = in.type();
    if (names.size() < 2 || names.size() > 3) {
      throw in.errorAt(start, "expected two factors, and at most an accumulator");
    }
    Type result = productType(lhs, rhs);
    state
        .addOperand(in.resolve(names.get(0), lhs))
        .addOperand(in.resolve(names.get(1), rhs))
        .addOptionalOperand(names.size() == 2 ? null : in.resolve(names.get(2), result))
        .addResult(result);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    List<NamedAttribute> shown =
        acc() == null && kind() == CombiningKind.ADD
            ? discardableAttributes().entries()
            : allAttributes();
    out.print(' ').printValues(allOperands());
    if (!shown.isEmpty()) {
      out.print(' ').printDictionary(shown);
    }
    out.print(" : ").printTypesOf(allOperands().subList(0, 2));
  }

  @Override
  protected void verifySelf() {
    Type rhs = rhs().type();
    if (Vector.rankOf(lhs().type()) != 1
        || (rhs instanceof VectorType vector && vector.rank() != 1)) {
      throw error("its vectors must have rank 1");
    }
    Vectors.verifySameElements(this, rhs(), lhs());
    if (VectorType.isScalable(lhs().type())
        && rhs instanceof VectorType
        && !VectorType.isScalable(rhs)) {
      throw error("if the first vector is scalable, the second must be too");
    }
    Value acc = acc();
    if (acc != null && acc.type() != result().type()) {
      throw error("the accumulator must have type %s", result().type());
    }
    kind().verify(this, result().type());
  }
}
