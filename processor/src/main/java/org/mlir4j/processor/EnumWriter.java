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
                        flags(enumeration),
                        List.class,
                        CodeBlock.join(entries(enumeration), ","))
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

  private List<CodeBlock> entries(Enumeration enumeration) {
    List<CodeBlock> entries = new ArrayList<>();
    long value = -1;
    for (Element constant : type.getEnclosedElements()) {
      if (constant.getKind() == ElementKind.ENUM_CONSTANT) {
        Case given = constant.getAnnotation(Case.class);
        value =
            given != null && given.value() >= 0
                ? given.value()
                : impliedValue(enumeration, entries.size(), value);
        String keyword =
            given != null && !given.keyword().isEmpty()
                ? given.keyword()
                : impliedKeyword(enumeration, constant.getSimpleName().toString());
        entries.add(
            CodeBlock.of(
                "\nnew $T($S, $LL)", Names.ENUM_DEFINITION.nestedClass("Entry"), keyword, value));
      }
    }
    return entries;
  }

  private static long impliedValue(Enumeration enumeration, int position, long previous) {
    if (enumeration.specified()) {
      return enumeration.flags() ? Math.max(1, 2 * previous) : previous + 1;
    }
    return enumeration.flags() ? 1L << position : position;
  }

  private static String impliedKeyword(Enumeration enumeration, String name) {
    return enumeration.specified() ? camelCase(name) : name.toLowerCase(Locale.ROOT);
  }

  private static CodeBlock flags(Enumeration enumeration) {
    return enumeration.flags()
        ? CodeBlock.of(
            "new $T($S, $S, $S)",
            Names.ENUM_DEFINITION.nestedClass("Flags"),
            enumeration.none(),
            enumeration.all(),
            enumeration.separator())
        : CodeBlock.of("null");
  }

  private static String camelCase(String name) {
    return !name.equals(name.toUpperCase(Locale.ROOT))
        ? name
        : Stream.of(name.toLowerCase(Locale.ROOT).split("_", -1))
            .map(Names::capitalized)
            .collect(Collectors.joining());
  }
}
