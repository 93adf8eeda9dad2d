package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/**
 * An op that makes room for a value of a type, with its length parameters and the extents that the
 * type leaves open.
 */
public abstract class AllocationOp extends FirOp implements SizedOperandSegments {
  @Property(name = "in_type")
  public abstract Type allocatedType();

  @Property(name = "uniq_name")
  public abstract @Nullable String uniqueName();

  @Property(name = "bindc_name")
  public abstract @Nullable String bindName();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Operand(Holds.Integral.class)
  public abstract OperandRange shape();

  static Type parseRequest(OpParser in, OpState state) {
    Type type = in.type();
    state.setProperty("in_type", type).addOperands(TypedValues.parse(in));
    List<Value> shape = new ArrayList<>(0);
    while (in.accept(',')) {
      shape.add(in.resolve(in.operand(), in.context().index()));
    }
    in.attributes(state.addOperands(shape));
    return type;
  }

  @Override
  public void printSyntax(OpPrinter out) {
    TypedValues.print(out.print(' ').print(allocatedType()), typeparams());
    if (!shape().isEmpty()) {
      out.print(", ").printValues(shape());
    }
    out.printAttributes(this, "in_type", "operandSegmentSizes");
  }

  @Override
  protected void verifySelf() {
    Type type = allocatedType();
    if (type instanceof SequenceType array) {
      require(array.rank() > 0, "an array of assumed rank cannot be allocated");
      int open = 0;
      for (int i = 0; i < array.rank(); i++) {
        open += array.extent(i) == ShapedType.DYNAMIC ? 1 : 0;
      }
      require(
          shape().size() >= open, "it needs an operand for each extent that the type leaves open");
    }
    if (!typeparams().isEmpty()) {
      verifyLengths(FirTypes.scalar(type), typeparams().size());
    }
    require(
        !(type instanceof RecordType record) || record.parameters().size() == typeparams().size(),
        "it needs an operand for each length parameter of the type");
    require(
        !(FirTypes.pointeeOrSelf(resultAt(0).type()) instanceof BaseBoxType box
            && box.hasAssumedRank()
            && this instanceof AllocMemOp),
        "a descriptor of assumed rank has no known size");
  }
}
