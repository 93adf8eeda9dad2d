package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.TypeDef;
import org.mlir4j.schema.format.FormatCoverage;

/** Writes the subclass, the declaration and the factory of a dialect's type or attribute. */
record ParametricWriter(Sources sources, TypeElement type) {
  void write(IndexWriter index, FactoryWriter factories) {
    TypeDef typeDef = type.getAnnotation(TypeDef.class);
    String kind = typeDef != null ? "type" : "attribute";
    String name =
        typeDef != null
            ? typeDef.value()
            : requireNonNull(type.getAnnotation(AttributeDef.class)).value();
    ClassName base = Names.ir("", "Dialect" + Names.capitalized(kind));
    if (!sources.isA(type.asType(), base) || name.indexOf('.') <= 0) {
      throw new DeclarationException(
          type, "it must extend " + base.simpleName() + ", and be named dialect.mnemonic");
    }
    List<FieldModel> fields = FieldModel.of(sources, type);
    SyntaxModel syntax = SyntaxModel.of(type);
    syntax.check(fields.stream().map(FieldModel::field).toList(), FormatCoverage::checkParameters);

    ClassName subclass = Names.beside(type, "Impl");
    CodeBlock.Builder declaration =
        CodeBlock.builder()
            .add("$T.$L($S, $T::new)", Names.PARAMETRIC_DECLARATION, kind, name, subclass)
            .add("\n.summary($S)", sources.summary(type));
    fields.forEach(field -> declaration.add(field.propertyDeclaration(sources)));
    TypeSpec.Builder spec =
        TypeSpec.classBuilder(subclass)
            .addOriginatingElement(type)
            .addModifiers(Modifier.FINAL)
            .superclass(type.asType());
    fields.forEach(field ->
        spec.addMethod(field.accessor(CodeBlock.of("parameterField($L)", field.field().index()))));
    sources.write(subclass.packageName(), spec);
    index.add(type, name + " " + kind, declaration.add(syntax.declaration()).build());

    factories.add(name, factory(kind, name, fields));
  }

  private MethodSpec.Builder factory(String kind, String name, List<FieldModel> fields) {
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder(Names.lowerCamel(type.getSimpleName().toString()))
            .addJavadoc("Gets a {@link $T}.\n", type)
            .returns(ClassName.get(type))
            .addParameter(Names.CONTEXT, "context");
    fields.forEach(field -> factory.addParameter(field.declaredType(), field.javaName()));
    String arguments = fields.stream().map(FieldModel::javaName).collect(Collectors.joining(", "));
    return factory.addStatement(
        "return ($T) context.$LDefinition($S).of(new Object[] {$L})", type, kind, name, arguments);
  }
}
