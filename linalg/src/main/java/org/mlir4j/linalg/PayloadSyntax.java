package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/**
 * The body of a map or a reduction: a block after the operands, or only the name of its one op
 * before them, as in <code>{ arith.addf }</code>. That op takes a reduction's init first, and a
 * map's not at all.
 */
final class PayloadSyntax {
  private PayloadSyntax() {}

  /** Reads a whole op, which is a reduction if it has a list of dimensions. */
  static void parse(OpParser in, OpState state, @Nullable String list) {
    OpState payload = null;
    if (in.accept('{')) {
      payload = new OpState(in.context().catalog().op(in.keywordOrString()), state.location());
      in.attributes(payload);
      in.expect('}');
    }
    StructuredSyntax.Operands operands = StructuredSyntax.parseWithList(in, state, list);
    if (payload == null) {
      state.addRegion(in.region(in.delimited('(', in::argument, ')')));
      return;
    }
    if (operands.inits().isEmpty()) {
      throw in.expected("'outs'");
    }
    Block body = state.addRegion().addBlock();
    for (List<Value> group : List.of(operands.inputs(), operands.inits())) {
      for (Value operand : group) {
        body.addArgument(StructuredOp.elementOf(operand.type()), state.location());
      }
    }
    for (Value operand : payloadOperands(body, list != null)) {
      payload.addOperand(operand);
    }
    Builder builder = new Builder(in.context()).insertAtEnd(body).locateAt(state.location());
    Linalg.yieldOp(
        builder, builder.create(payload.addResult(body.arguments().getLast().type())).allResults());
  }

  private static List<Value> payloadOperands(Block body, boolean initFirst) {
    List<Value> operands = new ArrayList<>(body.arguments());
    Value init = operands.removeLast();
    if (initFirst) {
      operands.addFirst(init);
    }
    return operands;
  }

  /** Writes the short form if it says everything, and returns whether it did. */
  static boolean printShort(OpPrinter out, Block body, boolean initFirst) {
    Operation payload = requireNonNull(body.firstOp());
    Operation yield = body.terminator();
    if (payload.nextOp() != yield
        || payload.operandCount() == 0
        || payload.regionCount() > 0
        || body.argumentCount() == 0
        || payload.resultCount() != 1
        || !payload.allResults().equals(yield.allOperands())
        || !payloadOperands(body, initFirst).equals(payload.allOperands())) {
      return false;
    }
    out.print(" { ").printKeywordOrString(payload.opName());
    List<NamedAttribute> shown = payload.allAttributes();
    shown.removeIf(entry ->
        entry.name().value().equals("fastmath")
            && entry.value() instanceof DialectAttribute flags
            && flags.parameterAt(0) instanceof IntegerAttr bits
            && bits.isZero());
    if (!shown.isEmpty()) {
      out.print(' ').printDictionary(shown);
    }
    out.print(" }");
    return true;
  }

  static void printLong(OpPrinter out, StructuredOp op) {
    out.indent(1).printNewline().print('(');
    for (int i = 0; i < op.body().argumentCount(); i++) {
      out.print(i == 0 ? "" : ", ").printArgument(op.body().argument(i), List.of());
    }
    out.print(") ").printRegion(op.region(), false, true).indent(-1);
  }
}
