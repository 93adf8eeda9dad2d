package org.mlir4j.processor;

import java.lang.annotation.Annotation;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.mlir4j.schema.Attach;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.DialectDef;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.PassDef;
import org.mlir4j.schema.TypeDef;
import org.mlir4j.schema.Verify;

/** Checks the declarations of a dialect, and writes the code that follows from them. */
@SupportedAnnotationTypes("org.mlir4j.schema.*")
public final class DialectProcessor extends AbstractProcessor {
  /** Called by the compiler. */
  public DialectProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Sources sources = new Sources(processingEnv);
    IndexWriter index = new IndexWriter(sources);
    FactoryWriter factories = new FactoryWriter(sources);
    RuleWriter rules = new RuleWriter(sources, index);
    each(
        round,
        Op.class,
        type -> {
          OpModel op = new OpModel(sources, type);
          new OpWriter(sources, op).write(index);
          factories.add(op);
          rules.addInherited(op);
        });
    for (Class<? extends Annotation> declared : List.of(TypeDef.class, AttributeDef.class)) {
      each(round, declared, type -> new ParametricWriter(sources, type).write(index, factories));
    }
    each(round, Enumeration.class, type -> new EnumWriter(sources, type).write(index));
    each(round, PassDef.class, type -> new PassWriter(sources, type).write(index));
    each(round, DialectDef.class, type -> factories.write(type, index));
    Set<TypeElement> hosts = new LinkedHashSet<>();
    for (Element rule :
        round.getElementsAnnotatedWithAny(
            Set.of(Fold.class, Canonicalize.class, Verify.class, Attach.class))) {
      hosts.add((TypeElement) (rule instanceof TypeElement ? rule : rule.getEnclosingElement()));
    }
    each(hosts, rules::write);
    index.write(
        round.getRootElements().stream()
            .filter(root -> root.getKind() != ElementKind.MODULE)
            .map(root -> processingEnv.getElementUtils().getPackageOf(root).toString())
            .toList());
    return false;
  }

  private void each(
      RoundEnvironment round, Class<? extends Annotation> annotation, Consumer<TypeElement> work) {
    each(ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation)), work);
  }

  private void each(Set<TypeElement> types, Consumer<TypeElement> work) {
    for (TypeElement type :
        types.stream().sorted(Comparator.comparing(TypeElement::toString)).toList()) {
      try {
        work.accept(type);
      } catch (DeclarationException e) {
        e.report(processingEnv.getMessager());
      }
    }
  }
}
