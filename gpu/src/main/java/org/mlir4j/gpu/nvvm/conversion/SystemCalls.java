package org.mlir4j.gpu.nvvm.conversion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.cf.AssertOp;
import org.mlir4j.gpu.PrintfOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.conversion.LlvmBuilder;
import org.mlir4j.llvm.conversion.Split;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers printing and assertions to calls of the driver's functions. */
record SystemCalls(DeviceSymbols symbols) {
  void addTo(ToLlvm lowering) {
    lowering.add(PrintfOp.class, this::print).add(AssertOp.class, this::check);
  }

  static List<GlobalValueOp> declare(PrintfOp op, DeviceSymbols symbols) {
    Type pointer = PointerType.get(op.context());
    return List.of(
        symbols.atTop().function("vprintf", List.of(pointer, pointer), List.of(op.context().i32())),
        symbols.string("printfFormat_", op.format().bytes()));
  }

  static List<GlobalValueOp> declare(AssertOp op, DeviceSymbols symbols) {
    Context context = op.context();
    Type pointer = PointerType.get(context);
    LLVMFuncOp fail =
        symbols
            .atTop()
            .function(
                "__assertfail",
                List.of(pointer, pointer, context.i32(), pointer, context.i64()),
                List.of());
    fail.setAttribute(
        "passthrough", ArrayAttr.get(context, List.of(StringAttr.get(context, "noreturn"))));
    FileLocation file = op.location().file();
    return List.of(
        fail,
        symbols.string(
            "assert_message_", ((StringAttr) requireNonNull(op.attribute("msg"))).bytes()),
        symbols.string(
            "assert_file_", (file == null ? "(unknown)" : file.fileName()).getBytes(UTF_8)),
        symbols.string("assert_func_", "(unknown)".getBytes(UTF_8)));
  }

  /** printf(format, x…) → vprintf(format, the address of a struct of x…) */
  private boolean print(PrintfOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    List<GlobalValueOp> named = symbols.of(op);
    Value format = DeviceSymbols.start(code, named.get(1));
    List<Value> arguments =
        op.args().stream()
            .map(argument -> promote(code, argument.type(), rewriter.converted(argument)))
            .toList();
    Type struct = StructType.literal(op.context(), Value.typesOf(arguments));
    Value memory =
        code.alloca(
            struct,
            Llvm.mlirConstant(
                rewriter, op.context().i64(), IntegerAttr.get(op.context().index(), 1)));
    for (int i = 0; i < arguments.size(); i++) {
      Llvm.store(rewriter, arguments.get(i), code.address(memory, struct, 0, i));
    }
    Llvm.call(rewriter, (LLVMFuncOp) named.getFirst(), List.of(format, memory));
    return rewriter.erase(op);
  }

  /** As C passes the arguments of a variadic function. */
  private static Value promote(LlvmBuilder code, Type original, Value value) {
    Context context = value.context();
    int width = value.type().bitWidth();
    if (value.type() instanceof FloatType) {
      return width < Double.SIZE ? Llvm.fpext(code.builder(), context.f64(), value) : value;
    }
    boolean signed =
        width > 1
            && !(original instanceof IntegerType integer
                && integer.signedness() == IntegerType.Signedness.UNSIGNED);
    return code.resize(value, width <= Integer.SIZE ? context.i32() : context.i64(), signed);
  }

  /** assert(c, text) → unless c: __assertfail(text, file, line, function, 1) */
  private boolean check(AssertOp op, ConversionRewriter rewriter) {
    if (!Split.isPossible(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    List<GlobalValueOp> named = symbols.of(op);
    FileLocation file = op.location().file();
    Split split = Split.before(op, rewriter);
    Block failure = rewriter.createBlock(op.parentRegion(), split.tail(), List.of());
    List<Value> texts =
        named.subList(1, named.size()).stream()
            .map(text -> DeviceSymbols.start(code, text))
            .toList();
    Llvm.call(
        rewriter,
        (LLVMFuncOp) named.getFirst(),
        List.of(
            texts.get(0),
            texts.get(1),
            Llvm.constantInt(rewriter, op.context().i32(), file == null ? 0 : file.line()),
            texts.get(2),
            Llvm.constantInt(rewriter, op.context().i64(), 1)));
    Llvm.br(rewriter, split.tail(), List.of());
    Llvm.condBr(
        rewriter.insertAtEnd(split.head()), op.arg(), split.tail(), List.of(), failure, List.of());
    return rewriter.erase(op);
  }
}
