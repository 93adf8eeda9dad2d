package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.Successor;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/** An annotated accessor, and the field it declares. */
record FieldModel(Field field, ExecutableElement method) {
  /** The fields that a class declares or inherits. */
  static List<FieldModel> of(Sources sources, TypeElement type) {
    List<FieldModel> fields = new ArrayList<>();
    for (ExecutableElement method : Sources.allMethods(type)) {
      Operand operand = method.getAnnotation(Operand.class);
      Result result = method.getAnnotation(Result.class);
      Property property = method.getAnnotation(Property.class);
      Body body = method.getAnnotation(Body.class);
      Successor successor = method.getAnnotation(Successor.class);
      if (operand != null) {
        add(sources, fields, method, Role.OPERAND, operand.name());
      } else if (result != null) {
        add(sources, fields, method, Role.RESULT, result.name());
      } else if (property != null) {
        add(sources, fields, method, Role.PROPERTY, property.name());
      } else if (body != null) {
        add(sources, fields, method, Role.REGION, body.name());
      } else if (successor != null) {
        add(sources, fields, method, Role.SUCCESSOR, successor.name());
      }
    }
    return fields;
  }

  private static void add(
      Sources sources,
      List<FieldModel> fields,
      ExecutableElement method,
      Role role,
      String givenName) {
    if (!method.getModifiers().contains(Modifier.ABSTRACT) || !method.getParameters().isEmpty()) {
      throw new DeclarationException(method, "a field is an abstract method without parameters");
    }
    String name = givenName.isEmpty() ? method.getSimpleName().toString() : givenName;
    if (fields.stream().anyMatch(other -> other.field.name().equals(name))) {
      throw new DeclarationException(method, "there is already a field named '" + name + "'");
    }
    int index = (int) fields.stream().filter(other -> other.field.role() == role).count();
    fields.add(new FieldModel(new Field(role, name, arity(sources, method), index), method));
  }

  private static Arity arity(Sources sources, ExecutableElement method) {
    TypeMirror type = method.getReturnType();
    Property property = method.getAnnotation(Property.class);
    if (property != null) {
      var kind = Sources.optionalClass(property::value);
      boolean flag =
          type.getKind() == TypeKind.BOOLEAN
              && (kind == null || kind.toString().endsWith(".As.OptionalBool"));
      return flag || Sources.isNullable(type) || !property.byDefault().isEmpty()
          ? Arity.OPTIONAL
          : Arity.ONE;
    }
    if (!sources.isA(type, ClassName.get(List.class))) {
      return Sources.isNullable(type) ? Arity.OPTIONAL : Arity.ONE;
    }
    TypeMirror member = Sources.argument(type);
    return member != null && sources.isA(member, ClassName.get(List.class))
        ? Arity.GROUPS
        : Arity.MANY;
  }

  String javaName() {
    return method.getSimpleName().toString();
  }

  TypeMirror javaType() {
    return method.getReturnType();
  }

  /** The accessor's type, with its nullness. */
  TypeName declaredType() {
    TypeName type = TypeName.get(javaType());
    return Sources.isNullable(javaType()) ? type.annotated(Names.NULLABLE) : type;
  }

  /** An override of the accessor that returns the expression. */
  MethodSpec accessor(CodeBlock expression) {
    return MethodSpec.overriding(method).addStatement("return $L", expression).build();
  }

  /** The constraint class of an operand or result, if it names one. */
  @Nullable TypeElement constraint() {
    Operand operand = method.getAnnotation(Operand.class);
    return operand != null
        ? Sources.optionalClass(operand::value)
        : Sources.optionalClass(requireNonNull(method.getAnnotation(Result.class))::value);
  }

  /** The call that declares a property to a declaration. */
  CodeBlock propertyDeclaration(Sources sources) {
    Property property = requireNonNull(method.getAnnotation(Property.class));
    CodeBlock kind = new KindExpression(sources, method).of(property);
    if (!property.byDefault().isEmpty()) {
      return CodeBlock.of(
          "\n.property($S, $L, $S)$L",
          field.name(),
          kind,
          property.byDefault(),
          property.inline() ? CodeBlock.of(".inline($S)", field.name()) : "");
    }
    return CodeBlock.of(
        "\n.$L($S, $L)",
        field.arity() == Arity.ONE ? "property" : "optionalProperty",
        field.name(),
        kind);
  }
}
