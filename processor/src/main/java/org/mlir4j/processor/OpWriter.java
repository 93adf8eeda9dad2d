package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Indexed;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeDef;
import org.mlir4j.schema.TypeOf;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;

/** Writes an op's concrete subclass, which holds its accessors and its declaration. */
record OpWriter(Sources sources, OpModel model) {
  void write(IndexWriter index) {
    ClassName name = Names.beside(model.type, "Impl");
    TypeSpec.Builder subclass =
        TypeSpec.classBuilder(name)
            .addOriginatingElement(model.type)
            .addModifiers(Modifier.FINAL)
            .superclass(model.type.asType())
            .addMethod(
                MethodSpec.methodBuilder("blank")
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PROTECTED)
                    .returns(Names.OPERATION)
                    .addStatement("return new $T()", name)
                    .build())
            .addMethod(
                MethodSpec.methodBuilder("declaration")
                    .addModifiers(Modifier.STATIC)
                    .returns(Names.OP_DECLARATION)
                    .addStatement("return $L", declaration(name))
                    .build());
    for (FieldModel field : model.fields) {
      subclass.addMethod(
          field.accessor(CodeBlock.of("$L($L)", reader(field.field()), field.field().index())));
      addSetter(subclass, field);
    }
    sources.write(name.packageName(), subclass);
    index.add(model.type, model.op.value() + " op", CodeBlock.of("$T.declaration()", name));
    model.type.getAnnotationMirrors().forEach(annotation -> listUnder(annotation, index));
  }

  private void listUnder(AnnotationMirror annotation, IndexWriter index) {
    Element kind = annotation.getAnnotationType().asElement();
    if (kind.getAnnotation(Indexed.class) != null) {
      String name = model.op.value();
      for (AnnotationValue value : annotation.getElementValues().values()) {
        index.add(
            model.type,
            Names.dialectOf(name) + "." + value.getValue() + " " + kind.getSimpleName(),
            CodeBlock.of("$S", name));
      }
    }
  }

  private static String reader(Field field) {
    String role = field.role().name().toLowerCase(Locale.ROOT);
    if (field.role() == Field.Role.PROPERTY) {
      return "propertyField";
    }
    return switch (field.arity()) {
      case ONE -> role + "Field";
      case OPTIONAL -> "optional" + Names.capitalized(role) + "Field";
      case MANY -> role + "ListField";
      case GROUPS -> role + "GroupsField";
    };
  }

  private void addSetter(TypeSpec.Builder subclass, FieldModel field) {
    for (ExecutableElement method : Sources.allMethods(model.type)) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && field.field().role() == Field.Role.PROPERTY
          && method.getParameters().size() == 1
          && method.getSimpleName().contentEquals("set" + Names.capitalized(field.javaName()))) {
        subclass.addMethod(
            MethodSpec.overriding(method)
                .addStatement(
                    "setPropertyField($L, $N)",
                    field.field().index(),
                    method.getParameters().getFirst().getSimpleName())
                .build());
      }
    }
  }

  private CodeBlock declaration(ClassName subclass) {
    Op op = model.op;
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add("new $T($S)", Names.OP_DECLARATION, op.value())
            .add("\n.prototype(new $T())", subclass)
            .add("\n.summary($S)", sources.summary(model.type));
    sources.traits(model.type).forEach(trait -> code.add("\n.trait($T.class)", trait));
    model.fields.forEach(field -> code.add(field(field)));
    for (FieldModel field : model.fields) {
      TypeOf link = field.method().getAnnotation(TypeOf.class);
      if (link != null) {
        TypeElement function = Sources.optionalClass(link::by);
        code.add(
            "\n.typeOf($S, $S$L)",
            field.field().name(),
            link.value(),
            function == null ? "" : CodeBlock.of(", new $T()", function));
      }
    }
    Stream.of(op.parents()).forEach(parent -> code.add("\n.parent($S)", parent));
    if (!op.implicitTerminator().isEmpty()) {
      code.add("\n.implicitTerminator($S)", op.implicitTerminator());
    }
    if (!op.defaultDialect().isEmpty()) {
      code.add("\n.defaultDialect($S)", op.defaultDialect());
    }
    if (model.hasInference) {
      code.add("\n.inferredByClass()");
    }
    return code.add(model.syntax.declaration()).build();
  }

  private CodeBlock field(FieldModel model) {
    Field field = model.field();
    ExecutableElement method = model.method();
    CodeBlock head = CodeBlock.of("$S, $T.$L", field.name(), Arity.class, field.arity());
    return switch (field.role()) {
      case OPERAND -> {
        Operand operand = requireNonNull(method.getAnnotation(Operand.class));
        if ((field.arity() == Arity.GROUPS) == operand.groupSizes().isEmpty()) {
          throw new DeclarationException(method, "groupSizes goes with a list of operand groups");
        }
        yield field.arity() == Arity.GROUPS
            ? CodeBlock.of(
                "\n.operandGroups($S, $L, $S)",
                field.name(),
                constraint(model),
                operand.groupSizes())
            : CodeBlock.of(
                "\n.operand($L, $L)$L", head, constraint(model), effects(field, operand.effects()));
      }
      case RESULT -> {
        Result result = requireNonNull(method.getAnnotation(Result.class));
        Object label =
            result.label().isEmpty()
                ? ""
                : CodeBlock.of(".label($S, $S)", field.name(), result.label());
        yield CodeBlock.of(
            "\n.result($L, $L)$L$L",
            head,
            constraint(model),
            effects(field, result.effects()),
            label);
      }
      case PROPERTY -> model.propertyDeclaration(sources);
      case REGION -> {
        Body body = requireNonNull(method.getAnnotation(Body.class));
        yield CodeBlock.of("\n.region($L, $L, $L)", head, body.minBlocks(), body.maxBlocks());
      }
      case SUCCESSOR -> CodeBlock.of("\n.successor($L)", head);
    };
  }

  private static CodeBlock effects(Field field, Effect[] effects) {
    return Stream.of(effects)
        .map(effect -> CodeBlock.of(".effect($S, $T.$L)", field.name(), Effect.class, effect))
        .collect(CodeBlock.joining(""));
  }

  private CodeBlock constraint(FieldModel field) {
    TypeElement named = field.constraint();
    if (named == null) {
      return CodeBlock.of("$T.ANY", Names.TYPE_CONSTRAINT);
    }
    if (sources.isA(named.asType(), Names.TYPE)) {
      TypeDef declared = named.getAnnotation(TypeDef.class);
      return CodeBlock.of(
          "$T.of($T.class, $S)",
          Names.TYPE_CONSTRAINT,
          named,
          declared == null ? null : declared.value());
    }
    if (!sources.isA(named.asType(), Names.TYPE_CONSTRAINT)) {
      throw new DeclarationException(
          field.method(), named + " is neither a Type nor a TypeConstraint");
    }
    return CodeBlock.of("new $T()", named);
  }
}
