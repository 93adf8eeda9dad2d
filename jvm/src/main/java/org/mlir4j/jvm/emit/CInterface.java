package org.mlir4j.jvm.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.View;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.runtime.Descriptors;
import org.mlir4j.runtime.Memory;

/**
 * The body of a {@code func.func} that is defined in C. Its memrefs are passed as lowered code
 * would pass them.
 */
final class CInterface {
  private CInterface() {}

  static List<Expr> call(Emitter emitter, FuncOp function, List<Expr> parameters) {
    FunctionType signature = function.type();
    if (signature.results().size() > 1 || !signature.results().stream().allMatch(Scalar::holds)) {
      throw function.error(
          "a function in C can give the JVM only one number or pointer, not %s",
          signature.results());
    }
    boolean wrapped = function.attribute("llvm.emit_c_interface") != null;
    List<CallSite.Argument> arguments = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < signature.inputs().size(); i++) {
      Type type = signature.inputs().get(i);
      List<Expr> parts =
          parameters.subList(start, start + Carriers.of(type, Backing.NATIVE).size());
      start += parts.size();
      if (type instanceof BaseMemRefType memref) {
        words(emitter, memref, parts, wrapped)
            .forEach(word ->
                arguments.add(
                    new CallSite.Argument(
                        type.context().i64(), List.of(word), type.context().emptyDictionary())));
      } else {
        arguments.add(new CallSite.Argument(type, parts, function.argumentAttributes().get(i)));
      }
    }
    LlvmFunctionType type =
        LlvmFunctionType.get(
            function.context(),
            arguments.stream()
                .map(argument ->
                    argument.type() instanceof IndexType
                        ? function.context().i64()
                        : argument.type())
                .toList(),
            signature.results().stream()
                .map(result -> result instanceof IndexType ? function.context().i64() : result)
                .toList(),
            false);
    return emitter
        .natives()
        .foreign()
        .call(
            emitter,
            (wrapped ? "_mlir_ciface_" : "") + function.name(),
            new CallSite(type, arguments));
  }

  /** A memref's descriptor word by word, or in a wrapper its address. */
  private static List<Expr> words(
      Emitter emitter, BaseMemRefType type, List<Expr> parts, boolean wrapped) {
    Code code = emitter.code();
    Expr buffer =
        code.keep(
            type instanceof MemRefType ranked
                ? View.of(ranked, Backing.NATIVE, parts).box()
                : parts.getFirst());
    Expr rank = buffer.invoke("rank");
    Expr descriptor =
        emitter.push(
            JavaCall.of(Descriptors.class, "words", rank)
                .times(Literal.of(Long.BYTES))
                .cast(long.class),
            Long.BYTES);
    code.call(Descriptors.class, "write", descriptor, buffer);
    if (type.hasRank()) {
      return wrapped
          ? List.of(descriptor)
          : IntStream.range(0, Descriptors.words(type.rank()))
              .mapToObj(i ->
                  JavaCall.of(
                      Memory.class, "get64", descriptor.plus(Literal.of((long) i * Long.BYTES))))
              .toList();
    }
    if (!wrapped) {
      return List.of(rank.cast(long.class), descriptor);
    }
    Expr pair = emitter.push(Literal.of(2L * Long.BYTES), Long.BYTES);
    code.call(Memory.class, "put64", pair, rank.cast(long.class));
    code.call(Memory.class, "put64", pair.plus(Literal.of((long) Long.BYTES)), descriptor);
    return List.of(pair);
  }
}
