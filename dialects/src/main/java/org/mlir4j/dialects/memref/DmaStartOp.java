package org.mlir4j.dialects.memref;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;

/**
 * Starts a transfer between buffers. The operands are the source and its indices, the target and
 * its indices, the number of elements, the tag and its indices, and perhaps a stride and the
 * elements per stride.
 */
@Op("memref.dma_start")
public abstract class DmaStartOp extends Operation {
  @Operand
  public abstract OperandRange operands();

  @Parse
  static void parse(OpParser in, OpState state) {
    List<ValueName> names = new ArrayList<>();
    int[] memrefs = new int[3];
    for (int i = 0; i < memrefs.length; i++) {
      if (i > 0) {
        in.expect(',');
      }
      if (i == 2) {
        names.add(in.operand());
        in.expect(',');
      }
      memrefs[i] = names.size();
      names.add(in.operand());
      names.addAll(in.operands('[', ']'));
    }
    while (in.accept(',')) {
      names.add(in.operand());
    }
    in.attributes(state);
    in.expect(':');
    List<Type> types = new ArrayList<>(Collections.nCopies(names.size(), in.context().index()));
    for (int i = 0; i < memrefs.length; i++) {
      if (i > 0) {
        in.expect(',');
      }
      types.set(memrefs[i], in.type());
    }
    state.addOperands(in.resolve(names, types));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    List<Value> memrefs = new ArrayList<>();
    for (int at = 0; at < operandCount(); at++) {
      out.print(at == 0 ? " " : ", ").print(operandAt(at));
      if (operandAt(at).type() instanceof MemRefType type) {
        memrefs.add(operandAt(at));
        out.print('[').printValues(operands().subList(at + 1, at + 1 + type.rank())).print(']');
        at += type.rank();
      }
    }
    out.printAttributes(this).print(" : ").printTypesOf(memrefs);
  }

  @Override
  protected void verifySelf() {
    int target = afterAccess(0, "source");
    int count = afterAccess(target, "target");
    int stride = afterAccess(afterIndices(count, 1, "the number of elements"), "tag");
    if (operandCount() != stride
        && operandCount() != afterIndices(stride, 2, "the stride and the elements per stride")) {
      throw error("it has too many operands");
    }
  }

  private int afterAccess(int at, String role) {
    if (at >= operandCount() || !(operandAt(at).type() instanceof MemRefType type)) {
      throw error("operand %s, the %s, must be a ranked memref", at, role);
    }
    return afterIndices(at + 1, type.rank(), "the indices of the " + role);
  }

  private int afterIndices(int from, int count, String role) {
    for (int at = from; at < from + count; at++) {
      if (at >= operandCount() || !(operandAt(at).type() instanceof IndexType)) {
        throw error("it needs %s operand(s) of type index for %s", count, role);
      }
    }
    return from + count;
  }

  /** dma_start(cast(x)) → dma_start(x) */
  @Fold
  boolean skipCasts() {
    return CastOp.skipAll(this);
  }
}
