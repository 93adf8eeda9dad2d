package org.mlir4j.jvm.emit;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.BufferFormat;
import org.mlir4j.runtime.RunnerHelpers;

/** The bodies of the runner's helpers, which a program only declares. */
final class Helpers {
  private static final Pattern PRINT_MEMREF =
      Pattern.compile("(?:_mlir_ciface_)?printMemref(Shape|\\dd|)(\\w+)");

  private Helpers() {}

  /** Writes the body, and gives its results. */
  interface Helper {
    List<Expr> call(Code code, List<Expr> parameters);
  }

  static Helper find(FuncOp function, Compilation compilation) {
    String name = function.symbolName().value();
    Matcher matcher = PRINT_MEMREF.matcher(name);
    if (matcher.matches()) {
      for (BufferFormat format : BufferFormat.values()) {
        if (format.suffix().equals(matcher.group(2))) {
          return printMemref(function, compilation, format, !matcher.group(1).equals("Shape"));
        }
      }
    }
    if (Arrays.stream(RunnerHelpers.class.getDeclaredMethods())
        .noneMatch(method -> method.getName().equals(name))) {
      throw MlirException.at(
          function.location(),
          "@%s has no body and is not one of the runner's helpers; calls into C cannot run on the JVM",
          name);
    }
    List<Class<?>> results = compilation.exitTypes(function.functionBody());
    List<Class<?>> inputs =
        function.signature().inputs().stream()
            .flatMap(type -> Carriers.of(type, false).stream())
            .toList();
    Method method = JavaCall.find(RunnerHelpers.class, name, inputs);
    if (method == null || !(results.isEmpty() || results.equals(List.of(method.getReturnType())))) {
      throw misdeclared(function);
    }
    Expr helpers = Expr.object(new RunnerHelpers(compilation.printout()));
    return (code, parameters) -> {
      Expr call = helpers.invoke(name, parameters.toArray(new Expr[0]));
      if (results.isEmpty()) {
        code.run(call);
      }
      return results.isEmpty() ? List.of() : List.of(call);
    };
  }

  private static Helper printMemref(
      FuncOp function, Compilation compilation, BufferFormat format, boolean elements) {
    FunctionType signature = function.signature();
    if (signature.inputs().size() != 1
        || !signature.results().isEmpty()
        || !(signature.inputs().getFirst() instanceof BaseMemRefType type)
        || type.elementType() instanceof BaseMemRefType) {
      throw misdeclared(function);
    }
    Cells cells = new Cells(type.elementType(), false);
    if (cells.lanes() != format.lanes() || cells.number().bytes() != format.laneBytes()) {
      throw misdeclared(function);
    }
    return (code, parameters) -> {
      Expr buffer =
          type instanceof MemRefType ranked
              ? View.of(ranked, compilation.storage().isRaw(function, false, 0), parameters).box()
              : parameters.getFirst();
      Expr heading = Expr.object(type.hasRank() ? "Memref" : "Unranked Memref");
      code.run(
          Expr.object(format)
              .invoke(
                  "print",
                  Expr.object(compilation.printout()),
                  heading,
                  buffer,
                  Literal.of(elements ? 1 : 0)));
      return List.of();
    };
  }

  private static MlirException misdeclared(FuncOp function) {
    return MlirException.at(
        function.location(),
        "the runner's helper @%s does not have the type %s",
        function.symbolName().value(),
        function.signature());
  }
}
