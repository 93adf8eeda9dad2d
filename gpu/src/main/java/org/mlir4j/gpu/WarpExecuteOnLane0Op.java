package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Runs its body on one lane. Vectors that are spread over the lanes outside it are whole inside.
 */
@Op(value = "gpu.warp_execute_on_lane_0", implicitTerminator = "gpu.yield")
public abstract class WarpExecuteOnLane0Op extends Operation implements RecursiveEffects {
  @Operand(Is.Index.class)
  public abstract Value laneid();

  @Property(name = "warp_size")
  public abstract long warpSize();

  @Operand
  public abstract OperandRange args();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region warpRegion();

  @Parse
  static void parse(OpParser in, OpState state) {
    in.expect('(');
    state.addOperand(in.resolve(in.operand(), in.context().index()));
    in.expect(')');
    in.expect('[');
    state.setProperty("warp_size", in.integer());
    in.expect(']');
    List<Value> arguments = List.of();
    if (in.accept("args")) {
      in.expect('(');
      List<ValueName> names = in.operands();
      in.expect(':');
      arguments = in.resolve(names, in.types());
      in.expect(')');
    }
    state
        .addOperands(arguments)
        .addResults(in.arrowTypes())
        .addRegion(in.ensureTerminator(in.region(), state));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print('(').print(laneid()).print(")[").print(warpSize()).print(']');
    if (!args().isEmpty()) {
      out.print(" args(").printValues(args()).print(" : ").printTypesOf(args()).print(')');
    }
    if (resultCount() > 0) {
      out.print(" -> (").printTypesOf(results()).print(')');
    }
    out.print(' ')
        .printRegion(warpRegion(), true, resultCount() > 0)
        .printAttributes(this, "warp_size");
  }

  @Override
  protected void verifySelf() {
    verifySpread(warpRegion().entry().argumentTypes(), args().types());
    if (!(warpRegion().entry().lastOp() instanceof YieldOp exit)) {
      throw error("its body must end with 'gpu.yield'");
    }
    verifySpread(exit.operandTypes(), resultTypes());
  }

  private void verifySpread(List<Type> inside, List<Type> outside) {
    if (inside.size() != outside.size()) {
      throw error("%s inside it do not match %s outside", inside, outside);
    }
    for (int i = 0; i < inside.size(); i++) {
      if (inside.get(i) != outside.get(i) && !isSpread(inside.get(i), outside.get(i))) {
        throw error("%s is not %s spread over %s lanes", outside.get(i), inside.get(i), warpSize());
      }
    }
  }

  private boolean isSpread(Type inside, Type outside) {
    if (!(inside instanceof VectorType whole && outside instanceof VectorType part)
        || whole.rank() != part.rank()
        || whole.elementType() != part.elementType()) {
      return false;
    }
    long lanes = 1;
    for (int i = 0; i < whole.rank(); i++) {
      if (whole.size(i) % part.size(i) != 0) {
        return false;
      }
      lanes *= whole.size(i) / part.size(i);
    }
    return lanes == warpSize();
  }
}
