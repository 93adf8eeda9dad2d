package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mlir4j.gpu.nvvm.NvvmOp;
import org.mlir4j.gpu.nvvm.conversion.InlineAssembly;
import org.mlir4j.gpu.ptx.Leaves.Leaf;
import org.mlir4j.gpu.ptx.Register.Size;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.InlineAsmOp;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;

/** Fills registers into PTX text: that of an nvvm op, or inline assembly. */
record Assembly(Frame frame) {
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\$(?:(\\d{1,6})|\\{(\\d{1,6})(?::\\w)?\\}|\\$|\\{:uid\\})");

  private static List<Type> outputs(Operation op) {
    return op.resultCount() == 0
        ? List.of()
        : op.resultAt(0).type() instanceof StructType struct
            ? struct.fields()
            : List.of(op.resultAt(0).type());
  }

  void write(NvvmOp op) {
    String text = op.ptx();
    if (text == null) {
      throw ModuleWriter.refusal(op);
    }
    if (!Chips.has(frame.module.chip, op)) {
      throw op.error("the target, %s, does not have this instruction", frame.module.chip);
    }
    List<String> constraints = new ArrayList<>();
    outputs(op).forEach(type -> constraints.add("=" + InlineAssembly.constraint(type)));
    op.allOperands()
        .forEach(operand ->
            constraints.add(
                operand.type() instanceof PointerType
                    ? "l"
                    : InlineAssembly.constraint(operand.type())));
    List<Register> result = write(op, text, constraints);
    if (op.resultCount() > 0) {
      frame.bind(op.resultAt(0), result);
    }
  }

  List<Register> write(InlineAsmOp op) {
    return write(
        op,
        op.assembly(),
        Arrays.stream(op.constraints().split(",", -1))
            .map(String::strip)
            .filter(each -> !each.isEmpty() && !each.startsWith("~"))
            .toList());
  }

  private List<Register> write(Operation op, String text, List<String> constraints) {
    List<Type> outputs = outputs(op);
    if (constraints.size() != outputs.size() + op.operandCount()) {
      throw op.error("it needs one constraint for each result and each operand");
    }
    List<Register> written = new ArrayList<>();
    for (int i = 0; i < outputs.size(); i++) {
      written.add(frame.code.fresh(size(constraints.get(i).replaceFirst("^=&?", ""))));
    }
    List<Object> operands = new ArrayList<>(written);
    for (int i = 0; i < op.operandCount(); i++) {
      operands.add(input(op.operandAt(i), constraints.get(outputs.size() + i), written));
    }
    String unique = frame.code.name('U');
    frame.code.line(
        PLACEHOLDER
            .matcher(text)
            .replaceAll(found -> {
              String number = found.group(1) != null ? found.group(1) : found.group(2);
              if (number != null && Integer.parseInt(number) >= operands.size()) {
                throw op.error("its text names operand %s, which it does not have", number);
              }
              return Matcher.quoteReplacement(
                  number != null
                      ? operands.get(Integer.parseInt(number)).toString()
                      : found.group().equals("$$") ? "$" : unique);
            }));
    List<Register> result = new ArrayList<>();
    for (int i = 0; i < outputs.size(); i++) {
      result.addAll(
          frame.bits.regroup(
              written.subList(i, i + 1),
              whole(written.get(i).size),
              frame.leaves.of(outputs.get(i))));
    }
    return result;
  }

  private Object input(Value value, String constraint, List<Register> written) {
    if (constraint.equals("n") || constraint.equals("i")) {
      Long constant =
          value.type() instanceof IntegerType
              ? frame.asLong(value, 0, value.type().bitWidth() > 1).constant
              : null;
      if (constant == null) {
        throw MlirException.of("the constraint '%s' needs a constant integer", constraint);
      }
      return constant;
    }
    Register tied =
        constraint.matches("\\d{1,6}") && Integer.parseInt(constraint) < written.size()
            ? written.get(Integer.parseInt(constraint))
            : null;
    Register packed =
        frame
            .bits
            .regroup(
                frame.all(value),
                frame.leaves.of(value.type()),
                whole(tied != null ? tied.size : size(constraint)))
            .getFirst();
    if (tied == null) {
      return packed;
    }
    frame.code.move(tied, packed);
    return tied;
  }

  private static List<Leaf> whole(Size size) {
    return List.of(new Leaf(size, size.bits));
  }

  private static Size size(String constraint) {
    return switch (constraint) {
      case "b" -> Size.PREDICATE;
      case "c", "h" -> Size.HALF;
      case "r", "f" -> Size.WORD;
      case "l", "d" -> Size.DOUBLE;
      default -> throw MlirException.of("PTX has no constraint '%s' here", constraint);
    };
  }
}
