package org.mlir4j.jvm.emit;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Operator;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.llvm.BlockTagOp;
import org.mlir4j.llvm.CallIntrinsicOp;
import org.mlir4j.llvm.CallOp;
import org.mlir4j.llvm.IndirectBrOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.SwitchOp;
import org.mlir4j.llvm.VaArgOp;
import org.mlir4j.llvm.attribute.BlockTagAttr;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.runtime.Memory;

/** The branches and calls of the llvm dialect. */
final class LlvmControl {
  /**
   * In x86-64's {@code va_list}, offsets that say that no argument is left in a register. All are
   * then read from memory.
   */
  private static final int GENERAL_REGISTERS_END = 48;

  private static final int FLOAT_REGISTERS_END = 176;
  private static final long NEXT_ARGUMENT = 8;
  private static final long LIST_BYTES = 24;

  private LlvmControl() {}

  static void addTo(OpTable table) {
    table.silent("llvm.func llvm.return llvm.blocktag llvm.intr.vaend");
    table.alias("llvm.br=cf.br llvm.cond_br=cf.cond_br llvm.unreachable=ub.unreachable");
    table.on(
        "llvm.intr.trap llvm.intr.debugtrap llvm.intr.ubsantrap",
        (emitter, _) ->
            emitter
                .code()
                .when(
                    Relation.EQUAL.of(Literal.ZERO, Literal.ZERO),
                    () -> BranchOps.fail(emitter, "the program trapped")));
    table.on(
        SwitchOp.class,
        (emitter, op) ->
            BranchOps.choose(
                emitter,
                op.value(),
                IntStream.range(0, op.successorCount() - 1).mapToObj(op::caseValue).toList(),
                successor -> emitter.jump(op, successor)));
    table.on(IndirectBrOp.class, LlvmControl::indirectBranch);
    table.on(CallOp.class, LlvmControl::call);
    table.on(CallIntrinsicOp.class, LlvmControl::callIntrinsic);
    table.on("llvm.intr.vastart", LlvmControl::startList);
    table.on(
        "llvm.intr.vacopy",
        (emitter, op) ->
            emitter
                .code()
                .call(
                    Memory.class,
                    "move",
                    emitter.get(op.operandAt(0)),
                    emitter.get(op.operandAt(1)),
                    Literal.of(LIST_BYTES)));
    table.on(VaArgOp.class, LlvmControl::nextArgument);
  }

  /** What stands for the address of the block with a tag. */
  static long blockAddress(BlockTagAttr tag) {
    return tag.id() + 1;
  }

  private static void indirectBranch(Emitter emitter, IndirectBrOp op) {
    Map<Long, Integer> targets = new LinkedHashMap<>();
    for (int i = 0; i < op.successorCount(); i++) {
      for (Operation inside : op.successorAt(i)) {
        if (inside instanceof BlockTagOp tagged) {
          targets.putIfAbsent(blockAddress(tagged.tag()), i);
        }
      }
    }
    List<Integer> successors = List.copyOf(targets.values());
    BranchOps.choose(
        emitter,
        op.address(),
        targets.keySet().stream().map(address -> WideInt.of(Long.SIZE, address)).toList(),
        arm -> {
          if (arm == 0) {
            BranchOps.fail(emitter, "the address is not that of a block that this branch lists");
          } else {
            emitter.jump(op, successors.get(arm - 1));
          }
        });
  }

  private static void call(Emitter emitter, CallOp op) {
    SymbolRefAttr name = op.callee();
    Operation callee = name == null ? null : emitter.compilation().resolve(op, name);
    List<Value> values = op.callArguments();
    LlvmFunctionType type =
        callee instanceof LLVMFuncOp function
            ? function.type()
            : op.variadicType() != null
                ? op.variadicType()
                : LlvmFunctionType.get(
                    op.context(), Value.typesOf(values), op.resultTypes(), false);
    List<DictionaryAttr> attributes =
        op.argumentAttributes() != null
            ? op.argumentAttributes()
            : callee instanceof LLVMFuncOp function ? function.argumentAttributes() : List.of();
    CallSite site =
        new CallSite(
            type,
            IntStream.range(0, values.size())
                .mapToObj(i ->
                    new CallSite.Argument(
                        values.get(i).type(),
                        emitter.parts(values.get(i)),
                        i < attributes.size() ? attributes.get(i) : op.context().emptyDictionary()))
                .toList());
    Natives natives = emitter.natives();
    emitter.defineResults(
        op,
        results -> {
          if (!(callee instanceof LLVMFuncOp function)) {
            natives
                .pointers()
                .call(
                    emitter,
                    callee == null
                        ? emitter.get(op.operandAt(0))
                        : Literal.of(natives.globals().address(callee)),
                    site,
                    results);
          } else if (natives.isInC(function)) {
            emitter.code().assign(results, natives.foreign().call(emitter, function.name(), site));
          } else {
            site.callRoutine(emitter, emitter.compilation().routine(function), results);
          }
        });
  }

  private static void callIntrinsic(Emitter emitter, CallIntrinsicOp op) {
    List<Expr> arguments = emitter.parts(op.arguments());
    if (op.intrinsic().startsWith("llvm.load.relative.")) {
      emitter.define(
          op.resultAt(0),
          arguments
              .get(0)
              .plus(
                  JavaCall.of(
                          Memory.class,
                          "get32",
                          arguments.get(0).plus(arguments.get(1).cast(long.class)))
                      .cast(long.class)));
    } else if (op.intrinsic().matches("llvm\\.fpto[su]i\\.sat\\b.*")
        && op.operandAt(0).type() instanceof FloatType) {
      emitter.define(
          op.resultAt(0),
          Floats.of(op.operandAt(0).type())
              .toNearestInteger(
                  arguments.getFirst(),
                  Ints.of(op.resultAt(0).type()),
                  op.intrinsic().startsWith("llvm.fptosi")));
    } else if (op.intrinsic().startsWith("llvm.objectsize.")) {
      emitter.define(
          op.resultAt(0),
          Condition.of(arguments.get(1)).not().cast(Scalar.of(op.resultAt(0).type()).carrier()));
    } else {
      throw op.error("%s cannot run on the JVM", op.intrinsic());
    }
  }

  private static void startList(Emitter emitter, Operation op) {
    if (!Natives.isX86()) {
      throw op.error("a variadic function runs only on x86-64");
    }
    if (!requireNonNull(op.ancestor(LLVMFuncOp.class)).type().isVariadic()) {
      throw op.error("its function is not variadic");
    }
    Expr list = emitter.get(op.operandAt(0));
    emitter
        .code()
        .call(
            Memory.class,
            "put64",
            list,
            Literal.of((long) FLOAT_REGISTERS_END << Integer.SIZE | GENERAL_REGISTERS_END));
    emitter
        .code()
        .call(
            Memory.class,
            "put64",
            list.plus(Literal.of(NEXT_ARGUMENT)),
            emitter.get(Emitter.Register.VARIADIC_ARGUMENTS));
  }

  private static void nextArgument(Emitter emitter, VaArgOp op) {
    DataLayout layout = emitter.natives().layout();
    Type type = op.result().type();
    long alignment = CallSite.slotAlignment(layout, type);
    Expr field = emitter.get(op.list()).plus(Literal.of(NEXT_ARGUMENT));
    Expr slot =
        emitter
            .code()
            .keep(
                Operator.AND.apply(
                    JavaCall.of(Memory.class, "get64", field).plus(Literal.of(alignment - 1)),
                    Literal.of(-alignment)));
    emitter
        .code()
        .call(
            Memory.class,
            "put64",
            field,
            slot.plus(Literal.of(DataLayout.alignUp(layout.stride(type), Long.BYTES))));
    emitter.define(op.result(), new Place(emitter.code(), layout, slot).load(type));
  }
}
