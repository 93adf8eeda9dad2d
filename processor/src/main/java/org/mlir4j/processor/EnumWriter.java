package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Writes the definition of an {@link Enumeration}. */
record EnumWriter(Sources sources, TypeElement type) {
  /** The expression for an enum's definition. */
  static CodeBlock reference(TypeElement type) {
    return CodeBlock.of("$T.DEFINITION", Names.beside(type, "Cases"));
  }

  void write(IndexWriter index) {
    Enumeration enumeration = requireNonNull(type.getAnnotation(Enumeration.class));
    List<CodeBlock> cases = new ArrayList<>();
    long last = -1;
    for (Element constant : type.getEnclosedElements()) {
      if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
        Case given = constant.getAnnotation(Case.class);
        String name = constant.getSimpleName().toString();
        String keyword =
            given != null && !given.keyword().isEmpty()
                ? given.keyword()
                : enumeration.specified() ? camelCase(name) : name.toLowerCase(Locale.ROOT);
        long implied =
            enumeration.specified()
                ? enumeration.flags() ? Math.max(1, 2 * last) : last + 1
                : enumeration.flags() ? 1L << cases.size() : cases.size();
        last = given == null || given.value() < 0 ? implied : given.value();
        cases.add(
            CodeBlock.of(
                "\nnew $T($S, $LL)", Names.ENUM_DEFINITION.nestedClass("Entry"), keyword, last));
      }
    }
    CodeBlock flags =
        enumeration.flags()
            ? CodeBlock.of(
                "new $T($S, $S, $S)",
                Names.ENUM_DEFINITION.nestedClass("Flags"),
                enumeration.none(),
                enumeration.all(),
                enumeration.separator())
            : CodeBlock.of("null");
    String attribute = enumeration.attribute().isEmpty() ? null : enumeration.attribute();
    ClassName holder = Names.beside(type, "Cases");
    sources.write(
        holder.packageName(),
        TypeSpec.classBuilder(holder)
            .addOriginatingElement(type)
            .addJavadoc("How {@link $T} is spelled and stored.\n", type)
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addField(
                FieldSpec.builder(
                        Names.ENUM_DEFINITION,
                        "DEFINITION",
                        Modifier.PUBLIC,
                        Modifier.STATIC,
                        Modifier.FINAL)
                    .initializer(
                        "new $T($S, $L, $L, $T.of($L))",
                        Names.ENUM_DEFINITION,
                        attribute,
                        enumeration.width(),
                        flags,
                        List.class,
                        CodeBlock.join(cases, ","))
                    .build()));
    if (attribute != null) {
      index.add(
          type,
          attribute + " attribute",
          CodeBlock.of(
              "$L.declaration()$L",
              reference(type),
              enumeration.brackets() ? "" : ".format(\"` ` `` $value\")"));
    }
  }

  private static String camelCase(String name) {
    return !name.equals(name.toUpperCase(Locale.ROOT))
        ? name
        : Stream.of(name.toLowerCase(Locale.ROOT).split("_", -1))
            .map(Names::capitalized)
            .collect(Collectors.joining());
  }
}
