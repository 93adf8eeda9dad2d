package org.mlir4j.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Writes the index through which a context finds everything declared in one compilation. Each
 * package gets a class with its entries, so that only the dialects in use are loaded.
 */
final class IndexWriter {
  private final Sources sources;
  private final Map<String, Map<String, List<CodeBlock>>> byPackage = new TreeMap<>();

  IndexWriter(Sources sources) {
    this.sources = sources;
  }

  /** Lists what the expression makes under the key. It is evaluated in the origin's package. */
  void add(TypeElement origin, String key, CodeBlock expression) {
    byPackage
        .computeIfAbsent(ClassName.get(origin).packageName(), _ -> new TreeMap<>())
        .computeIfAbsent(key, _ -> new ArrayList<>())
        .add(expression);
  }

  /** The index goes in the package that holds all of these, which are those being compiled. */
  void write(List<String> packages) {
    if (byPackage.isEmpty()) {
      return;
    }
    Map<String, Set<ClassName>> byGroup = new TreeMap<>();
    MethodSpec.Builder keys = keysMethod().addAnnotation(Override.class);
    byPackage.forEach((packageName, entries) -> {
      ClassName part = writePart(packageName, entries);
      keys.addStatement("$T.keys(into)", part);
      for (String key : entries.keySet()) {
        byGroup.computeIfAbsent(key.split("[. ]", 2)[0], _ -> new LinkedHashSet<>()).add(part);
      }
    });
    MethodSpec.Builder find =
        findMethod()
            .addAnnotation(Override.class)
            .beginControlFlow("switch ($T.group(key))", Names.INDEX);
    byGroup.forEach((group, parts) -> {
      find.beginControlFlow("case $S ->", group);
      parts.forEach(part -> find.addStatement("$T.find(key, into)", part));
      find.endControlFlow();
    });
    ClassName index =
        className(packages.stream().reduce(IndexWriter::commonPackage).orElseThrow(), "Index");
    sources.write(
        index.packageName(),
        TypeSpec.classBuilder(index)
            .addJavadoc("Everything that is declared under {@code $L}.\n", index.packageName())
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addSuperinterface(Names.INDEX)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC).build())
            .addMethod(find.endControlFlow().build())
            .addMethod(keys.build()));
    registerService(index);
  }

  private void registerService(ClassName index) {
    try (Writer service =
        sources
            .filer()
            .createResource(
                StandardLocation.CLASS_OUTPUT,
                "",
                "META-INF/services/" + Names.INDEX.reflectionName())
            .openWriter()) {
      service.write(index.reflectionName() + "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ClassName writePart(String packageName, Map<String, List<CodeBlock>> entries) {
    MethodSpec.Builder find =
        findMethod().addModifiers(Modifier.STATIC).beginControlFlow("switch (key)");
    MethodSpec.Builder keys = keysMethod().addModifiers(Modifier.STATIC);
    entries.forEach((key, expressions) -> {
      keys.addStatement("into.add($S)", key);
      find.beginControlFlow("case $S ->", key);
      expressions.forEach(expression -> find.addStatement("into.add($L)", expression));
      find.endControlFlow();
    });
    ClassName part = className(packageName, "Entries");
    sources.write(
        packageName,
        TypeSpec.classBuilder(part)
            .addJavadoc("This package's part of the index.\n\n@hidden\n")
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build())
            .addMethod(find.endControlFlow().build())
            .addMethod(keys.build()));
    return part;
  }

  private static MethodSpec.Builder findMethod() {
    return MethodSpec.methodBuilder("find")
        .addModifiers(Modifier.PUBLIC)
        .addParameter(String.class, "key")
        .addParameter(ParameterizedTypeName.get(List.class, Object.class), "into");
  }

  private static MethodSpec.Builder keysMethod() {
    return MethodSpec.methodBuilder("keys")
        .addModifiers(Modifier.PUBLIC)
        .addParameter(ParameterizedTypeName.get(Collection.class, String.class), "into");
  }

  private static ClassName className(String packageName, String suffix) {
    String last = packageName.substring(packageName.lastIndexOf('.') + 1);
    return ClassName.get(
        packageName, (last.isEmpty() ? "Dialects" : Names.capitalized(last)) + suffix);
  }

  private static String commonPackage(String first, String second) {
    String common = first;
    while (!common.isEmpty() && !(second + ".").startsWith(common + ".")) {
      common = common.substring(0, Math.max(0, common.lastIndexOf('.')));
    }
    return common;
  }
}
