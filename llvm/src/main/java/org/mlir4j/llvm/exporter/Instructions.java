package org.mlir4j.llvm.exporter;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.AtomicCmpXchgOp;
import org.mlir4j.llvm.AtomicRMWOp;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.BrOp;
import org.mlir4j.llvm.CallIntrinsicOp;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.CastOp;
import org.mlir4j.llvm.CondBrOp;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.FCmpOp;
import org.mlir4j.llvm.FenceOp;
import org.mlir4j.llvm.FloatBinaryOp;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.ICmpOp;
import org.mlir4j.llvm.IndirectBrOp;
import org.mlir4j.llvm.InlineAsmOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.IntToPtrOp;
import org.mlir4j.llvm.IntegerBinaryOp;
import org.mlir4j.llvm.InvokeOp;
import org.mlir4j.llvm.LandingpadOp;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.OrderedAccessOp;
import org.mlir4j.llvm.ResumeOp;
import org.mlir4j.llvm.ReturnOp;
import org.mlir4j.llvm.ShuffleVectorOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.SwitchOp;
import org.mlir4j.llvm.UnreachableOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.intrinsic.DbgLabelOp;
import org.mlir4j.llvm.intrinsic.DbgVariableOp;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.spelling.EnumWords;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;

/** Writes the instruction that an op stands for. */
final class Instructions {

  private final Body body;
  private final Text out;
  private final Calls calls;
  private final IntrinsicCalls intrinsics;

  Instructions(Body body) {
    this.body = body;
    out = body.out;
    calls = new Calls(body);
    intrinsics = new IntrinsicCalls(body);
  }

  void write(Operation op) {
    if (body.section.kinds.of(op).isLiteral || Initializer.isPartOfConstant(op)) {
      return;
    }
    if (op instanceof IntegerBinaryOp) {
      binary(op, Flags.of(op));
    } else if (op instanceof FloatBinaryOp binary) {
      binary(op, Flags.fastMath(binary.fastmathFlags()));
    } else if (op instanceof CastOp cast) {
      if (body.numbers.isOmitted(cast)) {
        return;
      }
      named(op).put(Flags.of(op)).put(' ');
      body.typed(op.operandAt(0));
      out.put(" to ").put(resultType(op));
      if (op instanceof IntToPtrOp address) {
        Attachments.dereferenceable(body.section, address.dereferenceable());
      }
    } else if (op instanceof OrderedAccessOp access) {
      access(access);
    } else if (op instanceof BlockTagOp) {
      return;
    } else if (op instanceof DbgVariableOp || op instanceof DbgLabelOp) {
      calls.debugRecord(op);
      return;
    } else if (op instanceof IntrinsicOp intrinsic) {
      intrinsics.write(intrinsic);
    } else if (op.definition().isTerminator()) {
      terminator(op);
    } else if (!other(op)) {
      if (!op.has(Exportable.class)) {
        throw body.section.symbols.refusal(op);
      }
      Emitter emitter = new Emitter(body, op);
      op.as(Exportable.class).export(emitter);
      emitter.finish();
      return;
    }
    body.end(op);
  }

  /** Starts an instruction that is named as its op is. */
  private Text named(Operation op) {
    return body.begin(op).put(body.section.kinds.of(op).opcode);
  }

  private byte[] resultType(Operation op) {
    return body.types.bytesOf(op.resultAt(0).type());
  }

  private void binary(Operation op, String flags) {
    named(op).put(flags);
    pair(op);
  }

  private void pair(Operation op) {
    out.put(' ');
    body.typed(op.operandAt(0));
    out.put(',', ' ');
    body.value(op.operandAt(1));
  }

  private Text operands(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (i == 0) {
        out.put(' ');
      } else {
        out.put(',', ' ');
      }
      body.typed(op.operandAt(i));
    }
    return out;
  }

  /** Returns false if the op is not an instruction of the llvm dialect. */
  private boolean other(Operation op) {
    switch (op.opName()) {
      case "llvm.insertvalue" -> member(op, ((InsertValueOp) op).position());
      case "llvm.extractvalue" -> member(op, ((ExtractValueOp) op).position());
      case "llvm.getelementptr" -> address((GEPOp) op);
      case "llvm.icmp" -> {
        named(op).put(' ').put(((ICmpOp) op).predicate().keyword());
        pair(op);
      }
      case "llvm.fcmp" -> {
        FCmpOp comparison = (FCmpOp) op;
        named(op)
            .put(Flags.fastMath(comparison.fastmathFlags()))
            .put(' ')
            .put(EnumWords.of(comparison.predicate().keyword()));
        pair(op);
      }
      case "llvm.select", "llvm.fneg" -> {
        named(op).put(Flags.fastMathIfFloat(op));
        operands(op);
      }
      case "llvm.freeze", "llvm.extractelement", "llvm.insertelement" -> {
        named(op);
        operands(op);
      }
      case "llvm.va_arg" -> {
        named(op);
        operands(op).put(", ").put(resultType(op));
      }
      case "llvm.shufflevector" -> shuffle((ShuffleVectorOp) op);
      case "llvm.alloca" -> alloca((AllocaOp) op);
      case "llvm.fence" -> {
        named(op);
        ordering(((FenceOp) op).syncscope(), ((FenceOp) op).ordering());
      }
      case "llvm.landingpad" -> landingPad((LandingpadOp) op);
      case "llvm.call" -> calls.call((CallOp) op);
      case "llvm.call_intrinsic" -> intrinsics.write((CallIntrinsicOp) op);
      case "llvm.inline_asm" -> calls.assembly((InlineAsmOp) op);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void member(Operation op, long[] position) {
    if (position.length == 0) {
      throw op.error("LLVM IR needs at least one index for it");
    }
    named(op);
    operands(op);
    for (long index : position) {
      out.put(',', ' ').put(index);
    }
  }

  private void address(GEPOp gep) {
    named(gep)
        .put(Flags.of(gep.noWrapFlags()))
        .put(' ')
        .put(body.types.of(gep.elementType()))
        .put(", ");
    body.typed(gep.operandAt(0));
    int next = 1;
    for (int raw : gep.rawIndices()) {
      if (raw == GEPOp.DYNAMIC) {
        out.put(", ");
        body.typed(gep.operandAt(next++));
      } else {
        out.put(", i32 ").put(raw);
      }
    }
  }

  private void shuffle(ShuffleVectorOp shuffle) {
    int[] mask = shuffle.mask();
    boolean scalable = VectorType.isScalable(shuffle.result().type());
    named(shuffle);
    operands(shuffle).put(scalable ? ", <vscale x " : ", <").put(mask.length).put(" x i32> ");
    if (scalable) {
      out.put(mask[0] < 0 ? "poison" : "zeroinitializer");
      return;
    }
    for (int i = 0; i < mask.length; i++) {
      out.put(i == 0 ? "<i32 " : ", i32 ");
      if (mask[i] < 0) {
        out.put("poison");
      } else {
        out.put(mask[i]);
      }
    }
    out.put('>');
  }

  private void alloca(AllocaOp alloca) {
    named(alloca)
        .putIf(alloca.inalloca(), " inalloca")
        .put(' ')
        .put(body.types.of(alloca.elementType()))
        .put(',');
    operands(alloca);
    align(alloca.alignment());
    if (alloca.result().type() instanceof PointerType pointer && pointer.addressSpace() != 0) {
      out.put(", addrspace(").put(pointer.addressSpace()).put(')');
    }
  }

  private void align(@Nullable Long alignment) {
    if (alignment != null && alignment != 0) {
      if (Long.bitCount(alignment) != 1) {
        throw MlirException.of("an alignment must be a power of two, not %s", alignment);
      }
      out.put(", align ").put(alignment);
    }
  }

  private void ordering(@Nullable String scope, AtomicOrdering ordering) {
    if (ordering != AtomicOrdering.NOT_ATOMIC) {
      if (scope != null && !scope.isEmpty()) {
        out.put(" syncscope(").put(Quoting.string(scope)).put(')');
      }
      out.put(' ').put(ordering.keyword());
    }
  }

  private void access(OrderedAccessOp op) {
    AtomicOrdering ordering = op.ordering();
    named(op)
        .putIf(
            ordering != AtomicOrdering.NOT_ATOMIC
                && (op instanceof LoadOp || op instanceof StoreOp),
            " atomic")
        .putIf(op instanceof AtomicCmpXchgOp exchange && exchange.weak(), " weak")
        .putIf(op.isVolatile(), " volatile");
    if (op instanceof LoadOp) {
      out.put(' ').put(resultType(op)).put(',');
    } else if (op instanceof AtomicRMWOp update) {
      out.put(' ').put(EnumWords.of(update.kind().keyword()));
    }
    operands(op);
    ordering(op.syncscope(), ordering);
    if (op instanceof AtomicCmpXchgOp exchange) {
      ordering(null, exchange.failureOrdering());
    }
    align(op.alignment());
    Attachments.access(body.section, op);
  }

  private void landingPad(LandingpadOp pad) {
    named(pad).put(' ').put(resultType(pad)).putIf(pad.cleanup(), " cleanup");
    for (Value clause : pad.clauses()) {
      out.put(clause.type() instanceof ArrayType ? " filter " : " catch ");
      body.section.constants.typed(
          Initializer.evaluate(clause, body.section.symbols, body.types), clause.type());
    }
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch is slow until C2 compiles it.
  private void terminator(Operation op) {
    if (op instanceof BrOp branch) {
      out.put("  br ");
      body.successor(op, 0);
      Attachments.loop(body.section, branch.loopAnnotation());
    } else if (op instanceof CondBrOp branch) {
      out.put("  br ");
      body.typed(branch.condition());
      successors(op, ", ");
      Attachments.weights(body.section, branch.branchWeights());
      Attachments.loop(body.section, branch.loopAnnotation());
    } else if (op instanceof ReturnOp) {
      out.put(op.operandCount() == 0 ? "  ret void" : "  ret");
      operands(op);
    } else if (op instanceof SwitchOp choice) {
      choose(choice);
    } else if (op instanceof InvokeOp invoke) {
      calls.invoke(invoke);
    } else if (op instanceof IndirectBrOp branch) {
      named(op).put(' ');
      body.typed(branch.address());
      out.put(", [");
      successors(op, "");
      out.put(']');
    } else if (op instanceof ResumeOp || op instanceof UnreachableOp) {
      named(op);
      operands(op);
    } else {
      throw body.section.symbols.refusal(op);
    }
  }

  private void successors(Operation op, String first) {
    for (int i = 0; i < op.successorCount(); i++) {
      out.put(i == 0 ? first : ", ");
      body.successor(op, i);
    }
  }

  private void choose(SwitchOp choice) {
    Type type = choice.value().type();
    named(choice).put(' ');
    body.typed(choice.value());
    out.put(", ");
    body.successor(choice, 0);
    out.put(" [");
    for (int i = 1; i < choice.successorCount(); i++) {
      out.put("\n    ").put(body.types.of(type)).put(' ');
      body.section.constants.number(choice.caseValue(i - 1), type);
      out.put(", ");
      body.successor(choice, i);
    }
    out.put("\n  ]");
    Attachments.weights(body.section, choice.branchWeights());
  }
}
