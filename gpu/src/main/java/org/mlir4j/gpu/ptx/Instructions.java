package org.mlir4j.gpu.ptx;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.gpu.nvvm.NvvmOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.AddressOfOp;
import org.mlir4j.llvm.AllocaOp;
import org.mlir4j.llvm.AtomicCmpXchgOp;
import org.mlir4j.llvm.AtomicRMWOp;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.InlineAsmOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.LoadOp;
import org.mlir4j.llvm.ShuffleVectorOp;
import org.mlir4j.llvm.StoreOp;
import org.mlir4j.llvm.intrinsic.IntrinsicOp;
import org.mlir4j.llvm.type.LlvmType;

/** Chooses what writes each op that is no terminator. */
record Instructions(Frame frame) {
  void write(Operation op) {
    if (op instanceof NvvmOp instruction) {
      new Assembly(frame).write(instruction);
      return;
    }
    if (!op.definition().dialectName().equals("llvm")) {
      throw ModuleWriter.refusal(op);
    }
    String name =
        op.opName().substring(op instanceof IntrinsicOp ? "llvm.intr.".length() : "llvm.".length());
    if (!hasOnlyEffects(name, op)) {
      List<Register> result = resultOf(name, op);
      if (op.resultCount() > 0) {
        frame.bind(op.resultAt(0), result);
      }
    }
  }

  /** Writes the op if it is one that binds its result itself, or has none. */
  private boolean hasOnlyEffects(String name, Operation op) {
    Accesses accesses = new Accesses(frame);
    switch (name) {
      case "store" -> accesses.store((StoreOp) op);
      case "masked.load", "masked.gather", "masked.expandload" ->
          accesses.maskedLoad(op, name.equals("masked.expandload"));
      case "masked.store", "masked.scatter", "masked.compressstore" ->
          accesses.maskedStore(op, name.equals("masked.compressstore"));
      case "memcpy", "memcpy.inline", "memmove", "memset", "memset.inline" ->
          accesses.bulk(op, name.equals("memmove"));
      case "fence" -> new Atomics(frame).fence(op, false);
      case "trap", "ubsantrap" -> frame.code.emit("trap");
      case "debugtrap" -> frame.code.emit("brkpt");
      case "assume",
          "prefetch",
          "lifetime.start",
          "lifetime.end",
          "invariant.end",
          "stackrestore",
          "dbg.value",
          "dbg.declare",
          "dbg.label",
          "var.annotation",
          "experimental.noalias.scope.decl" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  private List<Register> resultOf(String name, Operation op) {
    Members members = new Members(frame);
    return switch (name) {
      case "mlir.constant" ->
          constant(requireNonNull(op.attribute("value")), op.resultAt(0).type());
      case "mlir.undef",
          "mlir.poison",
          "mlir.zero",
          "stacksave",
          "invariant.start",
          "is.constant" ->
          frame.zeros(op.resultAt(0).type());
      case "mlir.addressof" -> List.of(address((AddressOfOp) op));
      case "freeze",
          "expect",
          "expect.with.probability",
          "ssa.copy",
          "launder.invariant.group",
          "strip.invariant.group" ->
          frame.all(op.operandAt(0));
      case "bitcast" ->
          frame.bits.regroup(
              frame.all(op.operandAt(0)),
              frame.leaves.of(op.operandAt(0).type()),
              frame.leaves.of(op.resultAt(0).type()));
      case "select" -> members.select(op);
      case "extractvalue" -> members.extract((ExtractValueOp) op);
      case "insertvalue" -> members.insert((InsertValueOp) op);
      case "extractelement" -> members.extractLane(op);
      case "insertelement" -> members.insertLane(op);
      case "shufflevector" -> members.shuffle((ShuffleVectorOp) op);
      case "alloca" -> List.of(new Addresses(frame).alloca((AllocaOp) op));
      case "load" -> new Accesses(frame).load((LoadOp) op);
      case "atomicrmw" -> new Atomics(frame).update((AtomicRMWOp) op);
      case "cmpxchg" -> new Atomics(frame).compareAndSwap((AtomicCmpXchgOp) op);
      case "call" -> new Calls(frame).write((CallOp) op);
      case "inline_asm" -> new Assembly(frame).write((InlineAsmOp) op);
      default -> {
        if (op.resultCount() != 1) {
          throw ModuleWriter.refusal(op);
        }
        yield name.startsWith("vector.reduce.")
            ? new Lanes(frame, op).reduce(name.substring("vector.reduce.".length()))
            : new Lanes(frame, op).compute(name);
      }
    };
  }

  private Register address(AddressOfOp op) {
    if (!(frame.module.lookUp(op.symbol()) instanceof GlobalOp global)) {
      throw op.error("in PTX only the address of a global variable can be taken");
    }
    return new Addresses(frame)
        .of(Ptx.nameOf(global.name()), Variables.spaceOf(global), op.result().type());
  }

  private List<Register> constant(Attribute value, Type type) {
    List<Register> registers = new ArrayList<>(frame.leaves.of(type).size());
    addConstants(type, Scalars.of(value, type), registers);
    return registers;
  }

  private void addConstants(Type type, Function<Type, WideInt> scalars, List<Register> registers) {
    if (type instanceof VectorType || LlvmType.isAggregate(type)) {
      for (int i = 0; i < Leaves.memberCount(type); i++) {
        addConstants(LlvmType.memberOrLane(type, i), scalars, registers);
      }
    } else if (type instanceof IntegerType) {
      registers.addAll(new WideIntegers(frame).constant(scalars.apply(type)));
    } else {
      registers.add(
          frame.code.constant(
              frame.leaves.of(type).getFirst().size(), scalars.apply(type).longValue()));
    }
  }
}
