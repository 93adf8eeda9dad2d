package org.mlir4j.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Property;

/** Picks the {@code AttributeKind} that stores a property, from the accessor's return type. */
record KindExpression(Sources sources, ExecutableElement accessor) {
  private static final Map<String, String> BY_JAVA_TYPE =
      Map.of(
          "boolean", "Flag",
          "int", "I32",
          "java.lang.Integer", "I32",
          "long", "I64",
          "java.lang.Long", "I64",
          "int[]", "I32Array",
          "long[]", "I64Array",
          "java.lang.String", "Text",
          "org.mlir4j.ir.affine.AffineMap", "MapValue",
          "org.mlir4j.ir.affine.IntegerSet", "SetValue");

  CodeBlock of(Property property) {
    TypeElement named = Sources.optionalClass(property::value);
    return named != null ? CodeBlock.of("new $T()", named) : of(accessor.getReturnType());
  }

  private CodeBlock of(TypeMirror type) {
    TypeName name = TypeName.get(type).withoutAnnotations();
    String builtin = BY_JAVA_TYPE.get(name.toString());
    if (builtin != null) {
      return CodeBlock.of("new $T()", Names.AS.nestedClass(builtin));
    }
    TypeMirror member = Sources.argument(type);
    if (sources.isA(type, Names.ATTRIBUTE)) {
      AttributeDef declared = Sources.element(type).getAnnotation(AttributeDef.class);
      return CodeBlock.of(
          "$T.of($T.class, $S)",
          Names.ATTRIBUTE_KIND,
          name,
          declared == null ? null : declared.value());
    }
    if (sources.isA(type, Names.TYPE)) {
      return CodeBlock.of("$T.ofType($T.class)", Names.ATTRIBUTE_KIND, name);
    }
    if (isEnumeration(type)) {
      return CodeBlock.of("$L.kind($T.class)", EnumWriter.reference(Sources.element(type)), name);
    }
    if (member != null && isEnumeration(member) && sources.isA(type, ClassName.get(Set.class))) {
      return CodeBlock.of(
          "$L.flagsKind($T.class)", EnumWriter.reference(Sources.element(member)), member);
    }
    if (member != null && sources.isA(type, ClassName.get(List.class))) {
      return CodeBlock.of("$T.listOf($L)", Names.ATTRIBUTE_KIND, of(member));
    }
    throw new DeclarationException(
        accessor, "no attribute stores a " + name + "; name an AttributeKind in @Property");
  }

  private static boolean isEnumeration(TypeMirror type) {
    return type.getKind() == TypeKind.DECLARED
        && Sources.element(type).getAnnotation(Enumeration.class) != null;
  }
}
