package org.mlir4j.gpu.nvvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.gpu.nvvm.InlinePtxOp;
import org.mlir4j.gpu.nvvm.MemorySpace;
import org.mlir4j.gpu.nvvm.NvvmOp;
import org.mlir4j.gpu.nvvm.WarpGroups;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.ConstantOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.AsmDialect;
import org.mlir4j.llvm.attribute.TailCallKind;
import org.mlir4j.llvm.conversion.LowersToLlvm;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Attach;

/** Turns the nvvm ops that LLVM has no intrinsic for into inline assembly. */
@Attach(InlinePtxOp.class)
public record InlineAssembly(Operation op) implements LowersToLlvm {
  @Override
  public boolean lowers(Operation candidate) {
    return candidate instanceof NvvmOp instruction && instruction.needsInlineAssembly();
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    lowering.types().addMemorySpace(space -> MemorySpace.numberIn(space));
    lowering
        .conversion()
        .addIf(
            "inline assembly",
            definition -> definition.dialectName().equals("nvvm"),
            (each, rewriter) -> lowers(each) && replace((NvvmOp) each, rewriter));
  }

  /** The letter for the register that holds a value of a type. */
  public static String constraint(Type type) {
    if (type instanceof PointerType) {
      return MemorySpace.SHARED.holds(type) ? "r" : "l";
    }
    Type element = type.elementOrSelf();
    long bits =
        !(element instanceof IntegerType || element instanceof FloatType)
            ? 0
            : type instanceof VectorType vector
                ? vector.elementCount() * element.bitWidth()
                : type == element ? type.bitWidth() : 0;
    boolean isFloat = element instanceof FloatType;
    if (bits == 1 || bits == 16) {
      return bits == 1 ? "b" : "h";
    }
    if (bits == 32 || bits == 64) {
      return bits == 32 ? (isFloat ? "f" : "r") : (isFloat ? "d" : "l");
    }
    throw MlirException.of("PTX has no register for a value of type %s", type);
  }

  /** Replaces an op that {@link NvvmOp#needsInlineAssembly}. */
  public static boolean replace(NvvmOp op, Rewriter rewriter) {
    rewriter.insertBefore(op).locateAt(op);
    try {
      return switch (op) {
        case InlinePtxOp text -> replaceText(text, rewriter);
        case WarpGroups.WgmmaMmaAsyncOp product -> replaceProduct(product, rewriter);
        default -> replaceInstruction(op, rewriter);
      };
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  private static boolean replaceInstruction(NvvmOp op, Rewriter rewriter) {
    build(rewriter, requireNonNull(op.ptx()), List.of(), op.allOperands(), Map.of());
    return rewriter.erase(op);
  }

  /** The sums stay in their registers. */
  private static boolean replaceProduct(WarpGroups.WgmmaMmaAsyncOp op, Rewriter rewriter) {
    List<Type> sums = ((StructType) op.sums().type()).fields();
    List<Value> numbers =
        op.immediates().stream()
            .map(number -> Llvm.constantInt(rewriter, op.context().i32(), number))
            .toList();
    List<Value> inputs = new ArrayList<>();
    Map<Integer, Integer> tied = new HashMap<>();
    for (int i = 0; i < sums.size(); i++) {
      tied.put(i, i);
      inputs.add(Llvm.extractvalue(rewriter, op.sums(), new long[] {i}));
    }
    inputs.addAll(List.of(op.descriptorA(), op.descriptorB()));
    inputs.addAll(numbers);
    return rewriter.replace(op, build(rewriter, op.ptx(), sums, inputs, tied));
  }

  /** A value that it reads and writes is the new one for the ops that come after it. */
  private static boolean replaceText(InlinePtxOp op, Rewriter rewriter) {
    List<Value> updated = List.copyOf(op.readWrite());
    List<Type> outputs = new ArrayList<>(Value.typesOf(updated));
    outputs.addAll(Value.typesOf(op.allResults()));
    List<Value> inputs = new ArrayList<>(op.readOnly());
    Map<Integer, Integer> tied = new HashMap<>();
    for (int i = 0; i < updated.size(); i++) {
      tied.put(inputs.size(), i);
      inputs.add(updated.get(i));
    }
    String guard = op.predicate() == null ? "" : "@$" + (outputs.size() + inputs.size()) + " ";
    Stream.ofNullable(op.predicate()).forEach(inputs::add);
    Operation assembly = build(rewriter, guard + op.numberedText(), outputs, inputs, tied);
    List<Value> results =
        outputs.size() <= 1
            ? assembly.allResults()
            : IntStream.range(0, outputs.size())
                .mapToObj(i -> Llvm.extractvalue(rewriter, assembly.resultAt(0), new long[] {i}))
                .toList();
    Dominance dominance = new Dominance();
    for (int i = 0; i < updated.size(); i++) {
      rewriter.replaceUsesIf(
          updated.get(i), results.get(i), use -> dominance.properlyDominates(op, use.owner()));
    }
    return rewriter.replace(op, results.subList(updated.size(), results.size()));
  }

  /**
   * Builds the assembly. Several outputs are one struct.
   *
   * @param tied for the inputs that share a register with an output, that output
   */
  private static Operation build(
      Builder builder,
      String text,
      List<Type> outputs,
      List<Value> inputs,
      Map<Integer, Integer> tied) {
    StringJoiner constraints = new StringJoiner(",");
    outputs.forEach(type -> constraints.add("=" + constraint(type)));
    for (int i = 0; i < inputs.size(); i++) {
      Value input = inputs.get(i);
      boolean isNumber =
          input.definingOp() instanceof ConstantOp
              && input.type() instanceof IntegerType
              && input.type().bitWidth() > 1;
      constraints.add(
          tied.containsKey(i) ? tied.get(i).toString() : isNumber ? "n" : constraint(input.type()));
    }
    Type result =
        outputs.isEmpty()
            ? null
            : outputs.size() == 1
                ? outputs.getFirst()
                : StructType.literal(builder.context(), outputs);
    return Llvm.inlineAsm(
        builder,
        result,
        inputs,
        text,
        constraints.toString(),
        true,
        false,
        TailCallKind.NONE,
        AsmDialect.ATT,
        null);
  }
}
