package org.mlir4j.dialects.memref;

import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Replaces an element by what a block computes from it, in one indivisible step. */
@Op(value = "memref.generic_atomic_rmw", implicitTerminator = "memref.atomic_yield")
public abstract class GenericAtomicRMWOp extends Operation {
  @Operand(
      value = Constraints.OfAtomics.class,
      effects = {Effect.READ, Effect.WRITE})
  public abstract Value memref();

  @Operand(Is.Index.class)
  public abstract OperandRange indices();

  @Result
  @TypeOf(value = "memref", by = By.ElementType.class)
  public abstract Value result();

  @Body(name = "atomic_body", minBlocks = 1, maxBlocks = 1)
  public abstract Region atomicBody();

  @Parse
  static void parse(OpParser in, OpState state) {
    ValueName memref = in.operand();
    List<ValueName> indices = in.operands('[', ']');
    in.expect(':');
    MemRefType type = in.type(MemRefType.class);
    state
        .addOperand(in.resolve(memref, type))
        .addOperands(in.resolve(indices, in.context().index()))
        .addResult(type.elementType())
        .addRegion(in.region());
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(memref())
        .print('[')
        .printValues(indices())
        .print("] : ")
        .print(memref().type())
        .print(' ')
        .printRegion(atomicBody(), true, true)
        .printAttributes(this);
  }

  @Override
  protected void verifySelf() {
    if (!atomicBody().entry().argumentTypes().equals(resultTypes())) {
      throw error("its block must take one argument, of type %s", result().type());
    }
    for (Operation op : atomicBody().entry()) {
      if (!Effects.isFree(op)) {
        throw op.error("the body of an atomic update cannot touch memory");
      }
    }
    MemRef.verifyIndexCount(this, memref(), indices().size());
  }
}
