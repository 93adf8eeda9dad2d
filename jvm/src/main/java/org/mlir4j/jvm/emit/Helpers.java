package org.mlir4j.jvm.emit;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.View;
import org.mlir4j.runtime.BufferFormat;
import org.mlir4j.runtime.CHelpers;
import org.mlir4j.runtime.Descriptors;
import org.mlir4j.runtime.RunnerHelpers;

/**
 * The bodies of the runner's helpers, and of the C functions that stand in Java. A program only
 * declares them.
 */
final class Helpers {
  private static final Pattern PRINT_MEMREF =
      Pattern.compile("(_mlir_ciface_)?printMemref(Shape|\\dd|)(\\w+)");

  private Helpers() {}

  static boolean exists(String name) {
    return CHelpers.methodFor(name) != null
        || format(name) != null
        || Arrays.stream(RunnerHelpers.class.getDeclaredMethods())
            .anyMatch(method -> method.getName().equals(name));
  }

  /** Whether the helper of this name takes addresses or ends the program. */
  static boolean needsNatives(String name) {
    return CHelpers.methodFor(name) != null;
  }

  private static @Nullable BufferFormat format(String name) {
    Matcher matcher = PRINT_MEMREF.matcher(name);
    return matcher.matches()
        ? Stream.of(BufferFormat.values())
            .filter(format -> format.suffix().equals(matcher.group(3)))
            .findFirst()
            .orElse(null)
        : null;
  }

  /** Writes the body, and gives its results. */
  static List<Expr> call(
      Compilation compilation, Code code, FunctionLike function, List<Expr> parameters) {
    String name = function.symbolName().value();
    BufferFormat format = format(name);
    if (format != null) {
      boolean ranked =
          function.signature().inputs().stream().anyMatch(MemRefType.class::isInstance)
              || name.matches(".*\\dd.*");
      code.run(
          Expr.object(format)
              .invoke(
                  "print",
                  Expr.object(compilation.printout()),
                  Expr.object(ranked ? "Memref" : "Unranked Memref"),
                  buffer(compilation, function, format, parameters),
                  Literal.of(name.contains("Shape") ? 0 : 1)));
      return List.of();
    }
    String standIn = CHelpers.methodFor(name);
    Expr helpers =
        Expr.object(
            standIn != null
                ? compilation.natives().helpers()
                : new RunnerHelpers(compilation.printout()));
    List<Class<?>> results = compilation.exitTypes(function.functionBody());
    Method method =
        JavaCall.find(helpers.type(), standIn != null ? standIn : name, Code.typesOf(parameters));
    if (method == null || !(results.isEmpty() || results.equals(List.of(method.getReturnType())))) {
      throw misdeclared(function);
    }
    Expr call = helpers.invoke(method.getName(), parameters.toArray(new Expr[0]));
    if (results.isEmpty()) {
      code.run(call);
    }
    return results.isEmpty() ? List.of() : List.of(call);
  }

  private static Expr buffer(
      Compilation compilation, FunctionLike function, BufferFormat format, List<Expr> parameters) {
    FunctionType signature = function.signature();
    if (!signature.results().isEmpty() || signature.inputs().isEmpty()) {
      throw misdeclared(function);
    }
    if (!(signature.inputs().getFirst() instanceof BaseMemRefType type)) {
      return described(function, format, parameters);
    }
    if (signature.inputs().size() != 1 || type.elementType() instanceof BaseMemRefType) {
      throw misdeclared(function);
    }
    Cells cells = new Cells(type.elementType(), Backing.TYPED);
    if (cells.lanes() != format.lanes() || cells.number().bytes() != format.laneBytes()) {
      throw misdeclared(function);
    }
    return type instanceof MemRefType ranked
        ? View.of(ranked, compilation.storage().backing(function.op(), false, 0), parameters).box()
        : parameters.getFirst();
  }

  /**
   * The buffer of a memref that was lowered: to a rank and a descriptor's address, or to the
   * address of those or of a ranked descriptor.
   */
  private static Expr described(FunctionLike function, BufferFormat format, List<Expr> parameters) {
    if (parameters.size() > 2
        || parameters.stream().anyMatch(parameter -> parameter.type() != long.class)) {
      throw misdeclared(function);
    }
    Expr bytes = Literal.of(format.lanes() * format.laneBytes());
    Matcher rank = Pattern.compile("(\\d)d").matcher(function.symbolName().value());
    return parameters.size() == 2
        ? JavaCall.of(Descriptors.class, "read", parameters.get(0), parameters.get(1), bytes)
        : rank.find()
            ? JavaCall.of(
                Descriptors.class,
                "read",
                Literal.of(Long.parseLong(rank.group(1))),
                parameters.getFirst(),
                bytes)
            : JavaCall.of(Descriptors.class, "readUnranked", parameters.getFirst(), bytes);
  }

  private static MlirException misdeclared(FunctionLike function) {
    return MlirException.at(
        function.op().location(),
        "the runner's helper @%s does not have the type %s",
        function.symbolName().value(),
        function.signature());
  }
}
