package org.mlir4j.jvm;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.code.Relation;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.jvm.emit.Bridge;
import org.mlir4j.jvm.emit.Host;
import org.mlir4j.jvm.emit.JavaType;
import org.mlir4j.jvm.value.Crossing;
import org.mlir4j.runtime.NdArray;
import org.mlir4j.runtime.Printout;
import org.mlir4j.runtime.Standalone;
import org.mlir4j.runtime.VectorUnit;

/**
 * The public class of a jar. Each of its methods has the function's code for every width of vector
 * registers, and calls that for the machine it finds itself on.
 */
final class Facade {
  private static final List<Integer> WIDTHS = List.of(512, 256, 128);
  private static final Pattern NAME =
      Pattern.compile("(\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*(\\.(?!$)|$))+");
  private static final int PUBLIC_STATIC = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;
  private static final MethodType MAIN = MethodType.methodType(List.class);

  /** A method, with its bridge for each width; 0 is for none. */
  private record Member(String name, MethodType type, Map<Integer, Routine> bridges) {}

  private final String className;
  private final ClassDesc self;
  private final Expr objects;
  private final Classes classes;
  private final Builds builds;
  private final Map<Integer, Builds.Variant> variants = new LinkedHashMap<>();
  private final Map<String, List<String>> lines = new HashMap<>();
  private final boolean runs;
  private boolean usesVectors;

  Facade(ModuleOp module, String className) {
    if (!NAME.matcher(className).matches()) {
      throw MlirException.of("'%s' cannot be the name of a Java class", className);
    }
    this.className = className;
    self = ClassDesc.of(className);
    objects =
        Expr.of(
            Function.class,
            code -> code.out().getstatic(self, "OBJECTS", Code.describe(Function.class)));
    classes = new Classes(className + "$", objects);
    builds =
        new Builds(
            module,
            new Host(
                classes,
                new Printout(OutputStream.nullOutputStream()),
                1,
                List.of(),
                Map.of(),
                null),
            null);
    Builds.Variant plain =
        new Builds.Variant(
            true,
            () -> {
              usesVectors = true;
              return 0;
            });
    Builds.Build build = builds.of(plain);
    if (build.compilation().usesNatives()) {
      throw module.error(
          "a jar cannot hold a program that has llvm ops, takes an address, or calls a function without a body");
    }
    if (usesVectors) {
      if (VectorUnit.bits(_ -> {}) == 0) {
        throw MlirException.of(
            "to write vector code, start Java with --add-modules %s", VectorUnit.MODULE);
      }
      WIDTHS.forEach(bits -> variants.put(bits, new Builds.Variant(true, () -> bits)));
    }
    variants.put(0, plain);
    List<Member> members = new ArrayList<>();
    builds
        .entries()
        .forEach((name, type) -> {
          if (Builds.isPublic(build.function(name))) {
            overloads(type).forEach(java -> members.add(member(name, java)));
          }
        });
    runs = builds.entries().containsKey("main") && builds.entries().get("main").inputs().isEmpty();
    Member main = runs ? member("main", MAIN) : null;
    classes.defineByHand(
        self,
        (builder, coder) -> {
          addStatics(builder, coder);
          members.forEach(member ->
              builder.withMethodBody(
                  javaName(member.name),
                  member.type.describeConstable().orElseThrow(),
                  PUBLIC_STATIC,
                  out -> dispatch(coder.apply(out), member)));
          if (main != null) {
            addMain(builder, coder, main);
          }
        });
    classes.write();
    classes
        .lines()
        .forEach(
            (name, locations) -> lines.put(name, locations.stream().map(Facade::place).toList()));
  }

  Archive archive() {
    return new Archive(classes, className, runs);
  }

  private static String place(Location location) {
    return location.file() == null ? "" : location.file().position().intern();
  }

  private static String javaName(String symbol) {
    return symbol.replaceAll("^(?=\\d)|\\P{javaJavaIdentifierPart}", "_");
  }

  /** One with flat arrays wherever their length tells the shape, and one with none. */
  private static List<MethodType> overloads(FunctionType function) {
    MethodType natural = JavaType.natural(function);
    return Stream.<Predicate<Class<?>>>of(Class::isArray, type -> type == NdArray.class)
        .map(wanted -> {
          List<Class<?>> parameters = new ArrayList<>(natural.parameterList());
          for (int i = 0; i < parameters.size(); i++) {
            parameters.set(i, pick(function.inputs().get(i), wanted, parameters.get(i)));
          }
          boolean chooses =
              function.results().size() == 1
                  && function.inputs().stream()
                      .anyMatch(
                          type -> Crossing.classesFor(type).stream().anyMatch(Class::isArray));
          return MethodType.methodType(
              chooses
                  ? pick(function.results().getFirst(), wanted, natural.returnType())
                  : natural.returnType(),
              parameters);
        })
        .distinct()
        .toList();
  }

  private static Class<?> pick(Type type, Predicate<Class<?>> wanted, Class<?> otherwise) {
    return Crossing.classesFor(type).stream().filter(wanted).findFirst().orElse(otherwise);
  }

  private Member member(String name, MethodType java) {
    Builds.Variant plain = requireNonNull(variants.get(0));
    Routine careful =
        bridge(plain, name, java).mayOverlap() ? routine(plain.careful(), name, java, null) : null;
    Map<Integer, Routine> bridges = new LinkedHashMap<>();
    variants.forEach((bits, variant) ->
        bridges.put(bits, routine(variant, name, java, careful == null ? null : careful.handle())));
    return new Member(name, java, bridges);
  }

  private Bridge bridge(Builds.Variant variant, String name, MethodType java) {
    FunctionType declared = requireNonNull(builds.entries().get(name));
    return new Bridge(
        builds.of(variant).compilation(),
        builds.of(variant).function(name),
        declared,
        JavaType.of(java, declared));
  }

  private Routine routine(
      Builds.Variant variant, String name, MethodType java, @Nullable Expr careful) {
    return bridge(variant, name, java)
        .routine(true, new Standalone.Faults("@" + name, lines), careful);
  }

  private void addStatics(ClassBuilder builder, Function<CodeBuilder, Code> coder) {
    builder.withField(
        "OBJECTS", Code.describe(Function.class), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    builder.withField("BITS", ConstantDescs.CD_int, ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    builder.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_STATIC,
        out -> {
          Code code = coder.apply(out);
          JavaCall.of(Standalone.class, "load", Expr.of(Class.class, _ -> out.ldc(self)))
              .push(code);
          out.putstatic(self, "OBJECTS", Code.describe(Function.class));
          (usesVectors ? JavaCall.of(Standalone.class, "vectorBits") : Literal.ZERO).push(code);
          out.putstatic(self, "BITS", ConstantDescs.CD_int).return_();
        });
  }

  private void dispatch(Code code, Member member) {
    List<Expr> arguments =
        List.copyOf(
            code.locals(
                member.type.parameterList().stream().<Class<?>>map(Code::onStack).toList()));
    Expr machine =
        Expr.of(int.class, _ -> code.out().getstatic(self, "BITS", ConstantDescs.CD_int));
    member.bridges.forEach((bits, bridge) -> {
      Runnable call = () -> bridge.convention().leave(code, bridge.call(code, arguments));
      if (bits == 0) {
        call.run();
      } else {
        code.when(Relation.AT_LEAST.of(machine, Literal.of(bits)), call);
      }
    });
  }

  private void addMain(ClassBuilder builder, Function<CodeBuilder, Code> coder, Member main) {
    MethodTypeDesc results = MAIN.describeConstable().orElseThrow();
    builder.withMethodBody(
        "main$results",
        results,
        ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC,
        out -> dispatch(coder.apply(out), main));
    builder.withMethodBody(
        "main",
        Code.describe(void.class, List.of(String[].class)),
        PUBLIC_STATIC,
        out -> {
          Expr handle =
              Expr.of(
                  MethodHandle.class,
                  _ ->
                      out.ldc(
                          MethodHandleDesc.ofMethod(
                              DirectMethodHandleDesc.Kind.STATIC, self, "main$results", results)));
          coder
              .apply(out)
              .call(System.class, "exit", JavaCall.of(Standalone.class, "run", objects, handle));
          out.return_();
        });
  }
}
