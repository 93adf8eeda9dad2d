package org.mlir4j.dialects.tensor;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** A tensor of its operands, in row-major order. */
@Op("tensor.from_elements")
public abstract class FromElementsOp extends Operation implements Pure {
  @Operand
  public abstract OperandRange elements();

  @Result(value = Constraints.Static.class, label = "from_elements")
  public abstract Value result();

  @Parse
  static void parse(OpParser in, OpState state) {
    List<ValueName> elements = in.operands();
    in.attributes(state);
    in.expect(':');
    RankedTensorType type = in.type(RankedTensorType.class);
    state.addOperands(in.resolve(elements, type.elementType())).addResult(type);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .printValues(elements())
        .printAttributes(this)
        .print(" : ")
        .print(result().type());
  }

  @Override
  protected void verifySelf() {
    RankedTensorType type = Tensor.typeOf(result());
    if (Shapes.count(type) != operandCount()) {
      throw error("%s does not have %s element(s)", type, operandCount());
    }
    for (int i = 0; i < operandCount(); i++) {
      if (operandAt(i).type() != type.elementType()) {
        throw error("%s cannot hold a %s", type, operandAt(i).type());
      }
    }
  }

  /** from_elements(constants) → dense<constants> */
  @Fold
  @Nullable FoldResult constant() {
    RankedTensorType type = Tensor.typeOf(result());
    for (int i = 0; i < operandCount(); i++) {
      Attribute element = operandAt(i).constant();
      if (!(element instanceof IntegerAttr
          || element instanceof FloatAttr
          || element instanceof ArrayAttr)) {
        return null;
      }
    }
    if (!DenseElementsAttr.canHold(type.elementType())) {
      return null;
    }
    List<Attribute> parts =
        elements().stream()
            .map(Value::constant)
            .flatMap(
                each -> each instanceof ArrayAttr pair ? pair.elements().stream() : Stream.of(each))
            .toList();
    return DenseElementsAttr.partType(type.elementType()) instanceof FloatType
        ? DenseElementsAttr.ofFloats(type, parts.stream().map(Attribute::constantFloat).toList())
        : DenseElementsAttr.ofIntegers(
            type, parts.stream().map(Attribute::constantInteger).toList());
  }
}
