package org.mlir4j.pdl.pdll;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.Pdl;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/** Checks patterns, routines and their statements. */
record Definitions(Scope scope) {
  /** Checks a pattern, and adds it to the module. */
  void pattern(Syntax.PatternDefinition pattern, ModuleOp module) {
    List<Syntax.Statement> statements = pattern.body();
    for (int i = 0; i < statements.size() - 1; i++) {
      if (statements.get(i) instanceof Syntax.Change) {
        throw statements
            .get(i + 1)
            .span()
            .error("nothing can follow the 'erase', 'replace' or 'rewrite' that ends a pattern");
      }
    }
    Term body =
        scope.inside(
            Scope.Section.PATTERN,
            inner -> new Definitions(inner).block(pattern.span(), statements));
    if (statements.isEmpty() || !(statements.getLast() instanceof Syntax.Change)) {
      throw pattern.span().error("a pattern must end with 'erase', 'replace' or 'rewrite'");
    }
    Span name = pattern.name();
    scope.define(name, pattern);
    Builder builder = Builder.atEnd(module.body()).locateAt(pattern.span().location());
    PatternOp op = Pdl.pattern(builder, pattern.benefit(), name == null ? null : name.text());
    new Emitter(builder.insertAtEnd(op.bodyRegion().addBlock())).emit(body);
  }

  /** Checks a constraint or a rewrite, and defines its name. */
  Callee routine(Syntax.Routine routine) {
    Callee callee =
        scope.inside(
            routine.isRewrite() ? Scope.Section.REWRITE : Scope.Section.CONSTRAINT,
            inner -> new Definitions(inner).callee(routine));
    scope.define(routine.name(), callee);
    return callee;
  }

  private Callee callee(Syntax.Routine routine) {
    List<Variable> parameters = new ArrayList<>();
    for (Syntax.Parameter parameter : routine.parameters()) {
      parameters.add(new Variables(scope).parameter(parameter));
      scope.define(parameter.name(), parameters.getLast());
    }
    List<Variable> results =
        routine.results().stream().map(new Variables(scope)::parameter).toList();
    Sort result = resultSort(routine.results(), results);
    Span spelled = routine.name();
    String name =
        spelled != null
            ? spelled.text()
            : "<anonymous at " + routine.span().location().position() + ">";
    List<Syntax.Statement> statements = routine.body();
    Term body = statements == null ? null : body(routine, statements, result);
    return new Callee(
        name, routine.isRewrite(), parameters, results, body == null ? result : body.sort(), body);
  }

  /** A routine that declares no results has those of its {@code return}, if it has one. */
  private Term body(Syntax.Routine routine, List<Syntax.Statement> statements, Sort declared) {
    boolean declaresResults = !routine.results().isEmpty();
    if (statements.isEmpty() || !(statements.getLast() instanceof Syntax.Return end)) {
      Term all = block(routine.span(), statements);
      if (declaresResults) {
        throw routine.span().error("its body must end by returning %s", declared);
      }
      return all;
    }
    Term rest = block(routine.span(), statements.subList(0, statements.size() - 1));
    Term returned = new Expressions(scope).check(end.value());
    if (returned.sort() instanceof Callee) {
      throw returned.span().error("a constraint or a rewrite cannot be returned");
    }
    Term value = declaresResults ? returned.as(declared, scope) : returned;
    return new Term(
        routine.span(),
        declaresResults ? declared : value.sort(),
        out -> out.emit(List.of(rest, value)));
  }

  private static Sort resultSort(List<Syntax.Parameter> written, List<Variable> results) {
    List<String> labels =
        written.stream()
            .map(Syntax.Parameter::name)
            .map(name -> name == null ? "" : name.text())
            .toList();
    if (results.size() == 1 && !labels.getFirst().isEmpty()) {
      throw written
          .getFirst()
          .span()
          .error("only the members of a tuple have names, and one result is not a tuple");
    }
    for (int i = 0; i < labels.size(); i++) {
      if (!labels.get(i).isEmpty() && labels.indexOf(labels.get(i)) < i) {
        throw written.get(i).span().error("'%s' is given twice", labels.get(i));
      }
    }
    return results.size() == 1
        ? results.getFirst().sort()
        : new Sort.Product(
            labels, results.stream().map(result -> (Sort.Single) result.sort()).toList());
  }

  private Term block(Span span, List<Syntax.Statement> statements) {
    List<Term> terms = statements.stream().map(this::statement).toList();
    return effect(span, out -> out.emit(terms));
  }

  private static Term effect(Span span, Consumer<Emitter> code) {
    return new Term(
        span,
        Sort.Product.EMPTY,
        out -> {
          code.accept(out);
          return List.of();
        });
  }

  private Term statement(Syntax.Statement statement) {
    return switch (statement) {
      case Syntax.Expression expression -> new Expressions(scope).check(expression);
      case Syntax.Let let ->
          new Variables(scope).declare(let.name(), let.conditions(), let.value());
      case Syntax.Return end ->
          throw end.span()
              .error("'return' can only be the last statement of a constraint or a rewrite");
      case Syntax.Change change -> change(change);
    };
  }

  /** The first change of a pattern opens its rewrite, and names its root. */
  private Term change(Syntax.Change change) {
    Span span = change.span();
    if (scope.section == Scope.Section.CONSTRAINT) {
      throw span.error("a constraint cannot change operations");
    }
    Term root = new Expressions(scope).check(change.root()).as(EntityKind.OPERATION, scope);
    BiConsumer<Emitter, Value> action =
        scope.inside(Scope.Section.REWRITE, inner -> new Definitions(inner).action(change));
    return effect(
        span,
        out -> {
          Value op = out.emit(root).getFirst();
          if (scope.section == Scope.Section.PATTERN) {
            Builder builder = out.at(span);
            builder.insertAtEnd(Pdl.rewrite(builder, op, null, List.of()).bodyRegion().addBlock());
          }
          action.accept(out, op);
        });
  }

  private BiConsumer<Emitter, Value> action(Syntax.Change change) {
    return switch (change) {
      case Syntax.Erase erase -> (out, op) -> Pdl.erase(out.at(erase.span()), op);
      case Syntax.Replace replace -> replace(replace);
      case Syntax.Rewrite rewrite -> {
        Term body = block(rewrite.span(), rewrite.body());
        yield (out, _) -> out.emit(body);
      }
    };
  }

  private BiConsumer<Emitter, Value> replace(Syntax.Replace replace) {
    List<Term> given = new Expressions(scope).check(replace.values());
    if (given.isEmpty()) {
      throw replace.span().error("there is nothing to replace it with; use 'erase'");
    }
    boolean byOp = given.size() == 1 && given.getFirst().sort().is(EntityKind.OPERATION);
    List<Term> terms =
        byOp ? given : given.stream().map(term -> term.as(EntityKind.VALUES, scope)).toList();
    return (out, op) -> {
      List<Value> values = out.emit(terms);
      Pdl.replace(
          out.at(replace.span()), op, byOp ? values.getFirst() : null, byOp ? List.of() : values);
    };
  }
}
