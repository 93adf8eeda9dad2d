package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.mlir4j.schema.DialectDef;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/**
 * Writes a dialect's typed factories. An op's factory takes a builder, the result types that cannot
 * be inferred, and then its fields in order; a second one leaves out those that are optional.
 */
final class FactoryWriter {
  private static final TypeName VALUES = listOf(WildcardTypeName.subtypeOf(Names.VALUE));

  private final Sources sources;
  private final Map<String, List<MethodSpec>> byDialect = new HashMap<>();

  FactoryWriter(Sources sources) {
    this.sources = sources;
  }

  void add(String fullName, MethodSpec.Builder factory) {
    byDialect
        .computeIfAbsent(Names.dialectOf(fullName), _ -> new ArrayList<>())
        .add(factory.addModifiers(Modifier.PUBLIC, Modifier.STATIC).build());
  }

  void add(OpModel op) {
    List<FieldModel> all =
        new ArrayList<>(op.knowsResultTypes ? List.of() : op.fields(Role.RESULT));
    op.fields.stream()
        .filter(field -> field.field().role() != Role.RESULT)
        .filter(field -> field.field().role() != Role.REGION || field.field().arity() == Arity.MANY)
        .forEach(all::add);
    List<FieldModel> required =
        all.stream().filter(field -> field.field().arity() != Arity.OPTIONAL).toList();
    add(op.op.value(), factory(op, all, false));
    if (required.size() < all.size()) {
      add(op.op.value(), factory(op, required, false));
    }
    if (!required.isEmpty()
        && required.getLast().field().role() == Role.OPERAND
        && required.getLast().field().arity() == Arity.MANY) {
      add(op.op.value(), factory(op, required, true));
    }
  }

  private static MethodSpec.Builder factory(OpModel op, List<FieldModel> given, boolean varargs) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(methodName(op.op.value()))
            .addJavadoc("Creates a {@link $T}.\n", op.type)
            .addParameter(Names.BUILDER, "builder")
            .varargs(varargs)
            .addStatement("$T opState = builder.reusedState($S)", Names.OP_STATE, op.op.value());
    FieldModel spread = varargs ? given.getLast() : null;
    for (FieldModel field : given) {
      method.addParameter(
          field.equals(spread) ? ArrayTypeName.of(Names.VALUE) : parameterType(field),
          parameterName(field));
    }
    for (FieldModel field : op.fields) {
      if (field.equals(spread)) {
        method.addStatement(
            fill(field.field(), CodeBlock.of("$T.of($N)", List.class, parameterName(field))));
      } else if (given.contains(field)) {
        method.addStatement(fill(field.field(), CodeBlock.of("$N", parameterName(field))));
      } else {
        leaveOut(method, op, field.field().role());
      }
    }
    return create(method, op);
  }

  /** A field may have the name of one of the factory's own variables. */
  private static String parameterName(FieldModel field) {
    String name = field.javaName();
    return name.equals("builder") || name.equals("opState") ? name + "_" : name;
  }

  private static void leaveOut(MethodSpec.Builder method, OpModel op, Role role) {
    if (role == Role.OPERAND) {
      method.addStatement("opState.addOptionalOperand(null)");
    } else if (role == Role.RESULT && !op.knowsResultTypes) {
      method.addStatement("opState.addOptionalResult(null)");
    } else if (role == Role.REGION) {
      method.addStatement("opState.addRegion()");
    }
  }

  /** Ends a factory. It returns the op, or its result if that is all there is to it. */
  private static MethodSpec.Builder create(MethodSpec.Builder method, OpModel op) {
    if (op.knowsResultTypes && !op.fields(Role.RESULT).isEmpty()) {
      method.addStatement("opState.inferResults()");
    }
    if (!op.fields(Role.REGION).isEmpty()) {
      method.addStatement("opState.complete()");
    }
    List<FieldModel> results = op.fields(Role.RESULT);
    return results.size() == 1
            && results.getFirst().field().arity() == Arity.ONE
            && op.fields(Role.REGION).isEmpty()
        ? method.returns(Names.VALUE).addStatement("return builder.create(opState).resultAt(0)")
        : method
            .returns(ClassName.get(op.type))
            .addStatement("return ($T) builder.create(opState)", op.type);
  }

  private static CodeBlock fill(Field field, CodeBlock argument) {
    if (field.role() == Role.PROPERTY) {
      return CodeBlock.of("opState.setProperty($S, $L)", field.name(), argument);
    }
    String role = Names.capitalized(field.role().name().toLowerCase(Locale.ROOT));
    return switch (field.arity()) {
      case ONE -> CodeBlock.of("opState.add$L($L)", role, argument);
      case OPTIONAL -> CodeBlock.of("opState.addOptional$L($L)", role, argument);
      case MANY -> CodeBlock.of("opState.add$Ls($L)", role, argument);
      case GROUPS -> CodeBlock.of("opState.addOperandGroups($S, $L)", field.name(), argument);
    };
  }

  private static TypeName parameterType(FieldModel model) {
    Arity arity = model.field().arity();
    return switch (model.field().role()) {
      case PROPERTY, SUCCESSOR -> model.declaredType();
      case REGION -> TypeName.INT;
      case OPERAND ->
          arity == Arity.GROUPS
              ? listOf(WildcardTypeName.subtypeOf(VALUES))
              : arity == Arity.MANY ? VALUES : model.declaredType();
      case RESULT ->
          arity == Arity.MANY
              ? listOf(WildcardTypeName.subtypeOf(Names.TYPE))
              : arity == Arity.ONE ? Names.TYPE : Names.TYPE.annotated(Names.NULLABLE);
    };
  }

  private static TypeName listOf(TypeName member) {
    return ParameterizedTypeName.get(ClassName.get(List.class), member);
  }

  /**
   * {@code scf.index_switch} gives {@code indexSwitch}, {@code scf.for} gives {@code forOp}, and
   * {@code toy.2d} gives {@code op2d}.
   */
  private static String methodName(String opName) {
    String name =
        Names.decapitalized(
            Stream.of(lowerAcronym(opName.substring(opName.indexOf('.') + 1)).split("[._-]+", -1))
                .filter(word -> !word.isEmpty())
                .map(Names::capitalized)
                .collect(Collectors.joining()));
    if (!Character.isJavaIdentifierStart(name.charAt(0))) {
      return "op" + name;
    }
    return SourceVersion.isName(name) && !name.equals("yield") ? name : name + "Op";
  }

  void write(TypeElement dialect, IndexWriter index) {
    String name = requireNonNull(dialect.getAnnotation(DialectDef.class)).value();
    ClassName factories = Names.beside(dialect, "Ops");
    sources.write(
        factories.packageName(),
        TypeSpec.classBuilder(factories)
            .addOriginatingElement(dialect)
            .addJavadoc("The factories that {@link $T} inherits.\n", dialect)
            .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
            .addMethod(MethodSpec.constructorBuilder().build())
            .addMethods(byDialect.getOrDefault(name, List.of())));
    index.add(dialect, name + " dialect", CodeBlock.of("new $T()", dialect));
  }

  /** {@code GL.FAbs} gives {@code gl.FAbs}. */
  private static String lowerAcronym(String name) {
    int dot = name.indexOf('.');
    return name.matches("[A-Z]+\\..*")
        ? name.substring(0, dot).toLowerCase(Locale.ROOT) + name.substring(dot)
        : name;
  }
}
