package org.mlir4j.jvm.emit;

import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.jvm.analysis.CodeSize;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Convention;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.Routine;

/** The code of a function: its region, or else the call of what stands for it in Java or in C. */
record FunctionBody(Compilation compilation, FunctionLike function) {
  /** Estimates are generous, so a function up to this size is first tried as one method. */
  private static final int WORTH_TRYING_WHOLE = 4 * Classes.LARGEST_COMPILED;

  /** The routine, which is split if it is too large for the JIT. */
  Routine declare() {
    Convention convention = compilation.convention(function.op(), function.signature());
    Classes.Body whole =
        (code, parameters) -> convention.leave(code, write(code, null, parameters));
    Classes.Body split =
        (code, parameters) ->
            convention.leave(
                code, write(code, new Pieces(compilation, function).newFrame(code), parameters));
    Classes classes = compilation.classes();
    Location location = function.op().location();
    if (function.isDeclaration()) {
      return classes.routine(name(), location, convention, whole);
    }
    return CodeSize.ofFunction(function.op(), compilation.registers()) > WORTH_TRYING_WHOLE
        ? classes.routine(name(), location, convention, split)
        : classes.routine(name(), location, convention, whole, split);
  }

  private String name() {
    return function.symbolName().value();
  }

  private List<Expr> write(Code code, @Nullable Frame frame, List<Expr> parameters) {
    Emitter emitter = new Emitter(compilation, code, frame);
    List<Expr> arguments = new ArrayList<>(parameters);
    if (compilation.usesNatives()) {
      emitter.set(Emitter.Register.STACK, arguments.removeLast());
    }
    if (Compilation.isVariadic(function.op())) {
      emitter.set(Emitter.Register.VARIADIC_ARGUMENTS, arguments.removeLast());
    }
    if (function.isDeclaration()) {
      return callOut(emitter, arguments);
    }
    if (compilation.usesNatives()) {
      copyPassedByValue(emitter, arguments);
    }
    return emitter.region(function.functionBody(), arguments);
  }

  private List<Expr> callOut(Emitter emitter, List<Expr> arguments) {
    MethodHandle imported = compilation.host().imported(name());
    if (imported != null) {
      return JavaCallee.body(compilation, emitter.code(), function, imported, arguments);
    }
    return function.op() instanceof FuncOp declared && !Helpers.exists(name())
        ? CInterface.call(emitter, declared, arguments)
        : Helpers.call(compilation, emitter.code(), function, arguments);
  }

  /** Replaces each {@code llvm.byval} pointer by that of a copy on the stack. */
  private void copyPassedByValue(Emitter emitter, List<Expr> arguments) {
    List<DictionaryAttr> attributes = function.argumentAttributes();
    int part = 0;
    for (int i = 0; i < attributes.size(); i++) {
      Type copied = CallSite.Argument.copiedType(attributes.get(i));
      if (copied != null) {
        long alignment =
            attributes.get(i).get("llvm.align") instanceof IntegerAttr given
                ? given.longValue()
                : 1;
        arguments.set(part, CallSite.copy(emitter, copied, arguments.get(part), alignment));
      }
      part += compilation.partTypes(function.functionBody().entry().argument(i)).size();
    }
  }
}
