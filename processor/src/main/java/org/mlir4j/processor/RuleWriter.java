package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Attach;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Verify;

/**
 * Writes, for a class with folds, patterns, checks or attached interfaces, one class that calls the
 * rule with a given number. A lambda for each would cost far more at start-up.
 */
record RuleWriter(Sources sources, IndexWriter index) {
  /** Lists an op's own and inherited rules under its name. */
  void addInherited(OpModel op) {
    for (TypeElement host : Sources.lineage(op.type)) {
      for (ExecutableElement rule : rules(host)) {
        if (!isStatic(rule)) {
          list(op.type, op.op.value(), host, rule);
        }
      }
    }
  }

  void write(TypeElement host) {
    ClassName name = Names.beside(host, "Rules");
    TypeSpec.Builder spec =
        TypeSpec.classBuilder(name)
            .addOriginatingElement(host)
            .addJavadoc("Calls the rules of {@link $T}.\n\n@hidden\n", host)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addField(TypeName.INT, "rule", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(TypeName.INT, "rule")
                    .addStatement("this.rule = rule")
                    .build());
    for (ExecutableElement rule : rules(host)) {
      if (rule.getModifiers().contains(Modifier.PRIVATE)
          || (isStatic(rule) && !startsWithObject(rule))) {
        throw new DeclarationException(
            rule, "a rule is not private, and a static one takes the op");
      }
      if (isStatic(rule)) {
        list(host, key(rule, subject(host, rule)), host, rule);
      }
    }
    addDispatchers(spec, host);
    if (host.getAnnotation(Attach.class) != null) {
      attach(spec, host, name);
    }
    sources.write(name.packageName(), spec);
  }

  private static boolean startsWithObject(ExecutableElement method) {
    return !method.getParameters().isEmpty()
        && method.getParameters().getFirst().asType().getKind() == TypeKind.DECLARED;
  }

  /** Implements the interface for each kind of rule that the class has. */
  private static void addDispatchers(TypeSpec.Builder spec, TypeElement host) {
    TypeName folded =
        ParameterizedTypeName.get(
            ClassName.get(List.class), WildcardTypeName.subtypeOf(Names.ir("", "FoldResult")));
    if (dispatch(
        spec,
        host,
        Fold.class,
        hook("fold").returns(folded),
        rule -> CodeBlock.of("return $T.outcome($L);", Names.FOLDER, call(host, rule, null)))) {
      spec.addSuperinterface(Names.FOLDER);
    }
    if (dispatch(
        spec,
        host,
        Verify.class,
        hook("check"),
        rule -> CodeBlock.of("$L;", call(host, rule, null)))) {
      spec.addSuperinterface(Names.OP_CHECK.nestedClass("AfterRegions"));
      spec.addSuperinterface(Names.OP_CHECK.nestedClass("OfShape"));
    }
    if (dispatch(
        spec,
        host,
        Canonicalize.class,
        hook("apply").addParameter(Names.REWRITER, "rewriter").returns(TypeName.BOOLEAN),
        rule -> rewrite(host, rule))) {
      spec.addSuperinterface(Names.PATTERN);
      dispatch(
          spec,
          host,
          Canonicalize.class,
          overriding("name").returns(String.class),
          rule -> CodeBlock.of("return $S;", host.getSimpleName() + "." + rule.getSimpleName()));
    }
  }

  private void attach(TypeSpec.Builder spec, TypeElement host, ClassName name) {
    TypeElement taken =
        ElementFilter.constructorsIn(host.getEnclosedElements()).stream()
            .filter(constructor ->
                constructor.getParameters().size() == 1 && startsWithObject(constructor))
            .map(constructor -> Sources.element(constructor.getParameters().getFirst().asType()))
            .findFirst()
            .orElseThrow(
                () -> new DeclarationException(host, "it needs a constructor that takes the op"));
    spec.addSuperinterface(Names.OP_ADAPTER)
        .addMethod(
            hook("adapt")
                .returns(Object.class)
                .addStatement("return new $T(($T) op)", host, taken)
                .build());
    List<TypeElement> named =
        Sources.classes(requireNonNull(host.getAnnotation(Attach.class))::value);
    for (TypeElement op : named.isEmpty() ? List.of(taken) : named) {
      for (TypeElement trait : sources.traits(host)) {
        index.add(
            host,
            key(host, op) + " " + ClassName.get(trait).reflectionName(),
            CodeBlock.of("new $T(-1)", name));
      }
    }
  }

  private void list(TypeElement origin, String subject, TypeElement host, ExecutableElement rule) {
    index.add(
        origin,
        subject + " " + role(rule).reflectionName(),
        CodeBlock.of("new $T($L)", Names.beside(host, "Rules"), rules(host).indexOf(rule)));
  }

  /** The interface under which the index lists a rule. */
  private static ClassName role(ExecutableElement rule) {
    Verify verify = rule.getAnnotation(Verify.class);
    if (verify == null) {
      return rule.getAnnotation(Fold.class) != null ? Names.FOLDER : Names.PATTERN;
    }
    if (verify.afterRegions()) {
      return Names.OP_CHECK.nestedClass("AfterRegions");
    }
    return verify.onlyShape() ? Names.OP_CHECK.nestedClass("OfShape") : Names.OP_CHECK;
  }

  private static String key(Element origin, TypeElement subject) {
    Op op = subject.getAnnotation(Op.class);
    if (op == null && !subject.getKind().isInterface()) {
      throw new DeclarationException(origin, subject + " is neither a class with @Op nor a trait");
    }
    return op != null ? op.value() : ClassName.get(subject).reflectionName();
  }

  /** The op class or trait that a static rule is about. */
  private static TypeElement subject(TypeElement host, ExecutableElement rule) {
    TypeElement taken = Sources.element(rule.getParameters().getFirst().asType());
    return ClassName.get(taken).equals(Names.OPERATION) ? host : taken;
  }

  /** Adds a method that switches over the rules of one kind, if there are any. */
  private static boolean dispatch(
      TypeSpec.Builder spec,
      TypeElement host,
      Class<? extends Annotation> kind,
      MethodSpec.Builder method,
      Function<ExecutableElement, CodeBlock> statement) {
    List<ExecutableElement> rules = rules(host);
    if (rules.stream().allMatch(rule -> rule.getAnnotation(kind) == null)) {
      return false;
    }
    method.beginControlFlow("switch (rule)");
    for (int n = 0; n < rules.size(); n++) {
      if (rules.get(n).getAnnotation(kind) != null) {
        method.addCode("case $L -> { $L }\n", n, statement.apply(rules.get(n)));
      }
    }
    spec.addMethod(
        method.addCode("default -> throw new AssertionError();\n").endControlFlow().build());
    return true;
  }

  private static CodeBlock rewrite(TypeElement host, ExecutableElement rule) {
    CodeBlock call = call(host, rule, "rewriter");
    return rule.getReturnType().getKind() == TypeKind.BOOLEAN
        ? CodeBlock.of("return $L;", call)
        : CodeBlock.of("return rewriter.replaceIfPresent(op, $L);", call);
  }

  private static CodeBlock call(
      TypeElement host, ExecutableElement rule, @Nullable String argument) {
    if (!isStatic(rule)) {
      return CodeBlock.of(
          "(($T) op).$N($L)", host, rule.getSimpleName(), argument == null ? "" : argument);
    }
    TypeElement taken = Sources.element(rule.getParameters().getFirst().asType());
    CodeBlock op =
        CodeBlock.of(taken.getKind().isInterface() ? "op.as($T.class)" : "($T) op", taken);
    return CodeBlock.of(
        "$T.$N($L$L)", host, rule.getSimpleName(), op, argument == null ? "" : ", " + argument);
  }

  private static MethodSpec.Builder hook(String name) {
    return overriding(name).addParameter(Names.OPERATION, "op");
  }

  private static MethodSpec.Builder overriding(String name) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC);
  }

  private static boolean isStatic(ExecutableElement rule) {
    return rule.getModifiers().contains(Modifier.STATIC);
  }

  private static List<ExecutableElement> rules(TypeElement host) {
    return Sources.methods(host).stream()
        .filter(method ->
            Stream.of(Fold.class, Canonicalize.class, Verify.class)
                .anyMatch(kind -> method.getAnnotation(kind) != null))
        .toList();
  }
}
