package org.mlir4j.jvm.emit;

import java.lang.constant.ConstantDescs;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.number.FloatFormat;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.value.Floats;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.VoidType;
import org.mlir4j.runtime.CLibrary;
import org.mlir4j.runtime.Memory;

/** Calls into C, through the foreign-function API. */
final class Foreign {
  /**
   * Short functions that neither print, wait nor call back. The JVM need not prepare for any of
   * that.
   */
  private static final java.util.regex.Pattern QUICK =
      java.util.regex.Pattern.compile(
          "(m|c|re|aligned_)alloc|free|str(n?len|n?cmp|n?cpy|n?cat|r?chr|str)|(mem|b)cmp|mem(cpy|move|set|chr)|__errno_location|__ctype_\\w+|to(low|upp)er|(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|sqrt|cbrt|fmod|hypot|erf)f?");

  private final Natives natives;
  private final Map<List<Object>, MethodHandle> handles = new HashMap<>();

  Foreign(Natives natives) {
    this.natives = natives;
  }

  List<Expr> call(Emitter emitter, String name, CallSite site) {
    if (name.matches("_*(sig)?(set|long)jmp(_chk)?|v?fork|pthread_exit")) {
      throw MlirException.of("@%s cannot run on the JVM", name);
    }
    List<Expr> parts =
        site.arguments().stream().flatMap(argument -> argument.parts().stream()).toList();
    // The memory of a trampoline holds no code here, but the address of a stub.
    if (name.equals("llvm.init.trampoline") && parts.size() == 3) {
      emitter
          .code()
          .call(
              Memory.class,
              "put64",
              parts.get(0),
              Expr.object(natives.library()).invoke("trampoline", parts.get(1), parts.get(2)));
      return List.of();
    }
    if (name.equals("llvm.adjust.trampoline") && parts.size() == 1) {
      return List.of(emitter.code().keep(JavaCall.of(Memory.class, "get64", parts.getFirst())));
    }
    return call(
        emitter, Literal.of(natives.find(name, false)), site, QUICK.matcher(name).matches());
  }

  List<Expr> call(Emitter emitter, Expr address, CallSite site, boolean quick) {
    Code code = emitter.code();
    CArguments arguments = new CArguments(code, natives.layout(), site);
    List<Type> results = resultWords(site.type().returnType());
    FunctionDescriptor descriptor =
        describe(
            arguments.layouts,
            results.stream().map(type -> layoutOf(type, results.size() > 1)).toList());
    MethodHandle handle =
        handle(descriptor, site.type().isVariadic() ? arguments.fixed : -1, quick);
    if (!quick) {
      code.run(Expr.object(natives.library()).invoke("enter"));
    }
    Expr call =
        Expr.of(
            handle.type().returnType(),
            _ -> {
              Expr.object(handle).push(code);
              JavaCall.of(Memory.class, "pointer", address).push(code);
              arguments.values.forEach(argument -> argument.push(code));
              code.out()
                  .invokevirtual(
                      ConstantDescs.CD_MethodHandle,
                      "invokeExact",
                      Code.describe(handle.type().returnType(), handle.type().parameterList()));
            });
    Expr result = results.isEmpty() ? call : code.keep(call);
    if (results.isEmpty()) {
      code.run(call);
    }
    if (!quick) {
      code.run(Expr.object(natives.library()).invoke("leave"));
    }
    return IntStream.range(0, results.size())
        .boxed()
        .flatMap(i ->
            fromC(
                code,
                results.get(i),
                results.size() == 1
                    ? result
                    : JavaCall.of(Memory.class, "word", result, Literal.of(i)))
                .stream())
        .toList();
  }

  /** Several results come back as a struct. */
  static FunctionDescriptor describe(
      List<? extends MemoryLayout> arguments, List<ValueLayout> results) {
    FunctionDescriptor taking = FunctionDescriptor.ofVoid(arguments.toArray(new MemoryLayout[0]));
    if (results.isEmpty()) {
      return taking;
    }
    return taking.changeReturnLayout(
        results.size() == 1
            ? results.getFirst()
            : MemoryLayout.structLayout(results.toArray(new MemoryLayout[0])));
  }

  private MethodHandle handle(FunctionDescriptor descriptor, int firstVariadic, boolean quick) {
    List<Linker.Option> options = new ArrayList<>();
    if (firstVariadic >= 0) {
      options.add(Linker.Option.firstVariadicArg(firstVariadic));
    }
    if (quick) {
      options.add(Linker.Option.critical(false));
    }
    try {
      return handles.computeIfAbsent(
          List.of(descriptor, firstVariadic, quick),
          _ -> CLibrary.downcall(descriptor, options.toArray(new Linker.Option[0])));
    } catch (IllegalArgumentException e) {
      throw MlirException.of("C cannot be called this way from the JVM: %s", e.getMessage());
    }
  }

  static boolean canCall(CallSite site, DataLayout layout) {
    return resultWords(site.type().returnType()).stream().allMatch(Foreign::fitsRegister)
        && site.arguments().stream().allMatch(argument -> CArguments.canPass(argument, layout));
  }

  /** What comes back in each register. */
  private static List<Type> resultWords(Type type) {
    return type instanceof VoidType
        ? List.of()
        : type instanceof StructType struct && struct.fields().size() <= 2
            ? struct.fields()
            : List.of(type);
  }

  /** Whether a value of this type travels in one register that the JVM can reach. */
  static boolean fitsRegister(Type type) {
    return type instanceof VectorType vector
        ? vector.elementCount() == 2 && vector.elementType() == type.context().f32()
        : type instanceof FloatType
            ? Floats.of(type).isNative()
            : Scalar.holds(type) && !Scalar.of(type).isWide();
  }

  static ValueLayout layoutOf(Type type, boolean wholeWord) {
    if (!fitsRegister(type)) {
      throw MlirException.of("a value of type %s cannot pass between C and the JVM", type);
    }
    boolean narrow =
        !wholeWord && !(type instanceof VectorType) && Scalar.of(type).width() <= Integer.SIZE;
    return type.elementOrSelf() instanceof FloatType
        ? narrow ? ValueLayout.JAVA_FLOAT : ValueLayout.JAVA_DOUBLE
        : narrow ? ValueLayout.JAVA_INT : ValueLayout.JAVA_LONG;
  }

  static Expr toC(Code code, Type type, List<Expr> parts, DictionaryAttr attributes) {
    if (type instanceof VectorType) {
      return Vectors.recut(code, parts, type.elementOrSelf(), type.context().f64()).getFirst();
    }
    return type instanceof IntegerType
            && (type.bitWidth() == 1 || attributes.get("llvm.zeroext") != null)
        ? Ints.of(type).unsigned(parts.getFirst())
        : parts.getFirst();
  }

  /** The value in a register, or in a long that holds the register's bits. */
  static List<Expr> fromC(Code code, Type type, Expr register) {
    Scalar held = register.type() == double.class ? new Floats(FloatFormat.F64) : Ints.I64;
    if (type instanceof VectorType) {
      return Vectors.recut(
          code, List.of(code.keep(register)), held, Scalar.of(type.elementOrSelf()));
    }
    Scalar scalar = Scalar.of(type);
    return List.of(
        type instanceof FloatType && register.type() != long.class
            ? register
            : scalar.fromBits(new Ints(scalar.width()).wrap(register)));
  }
}
