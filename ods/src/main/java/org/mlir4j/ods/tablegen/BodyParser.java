package org.mlir4j.ods.tablegen;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;

/**
 * Reads what classes and defs have in common: parameters, parents, and the statements between the
 * braces.
 */
record BodyParser(Lexer lexer, Names names, Workshop workshop, ValueParser values) {
  void parameters(Template template) {
    names.add(Variable.NAME);
    if (lexer.take("<")) {
      lexer.list(
          ">",
          () -> {
            FieldType type = values.type();
            Place place = lexer.place();
            Variable variable =
                new Variable(lexer.take(Lexer.Kind.WORD, "the name of an argument"), false);
            if (template.parameters.stream()
                .anyMatch(earlier -> earlier.variable().name.equals(variable.name))) {
              throw place.error("there is already an argument '%s'", variable.name);
            }
            template.parameters.add(
                new Template.Parameter(
                    variable, type, lexer.take("=") ? values.value() : null, place));
            names.add(variable);
            return variable;
          });
    }
  }

  /** The lets around a record apply after its parents, and before its own statements. */
  void read(Template template, List<Statement> lets) {
    names.add(template);
    if (lexer.take(":")) {
      do {
        Place place = lexer.place();
        Template parent =
            ValueParser.template(
                workshop.records.classes,
                "class",
                lexer.take(Lexer.Kind.WORD, "the name of a class"),
                place);
        if (derives(parent, template)) {
          throw place.error("'%s' cannot derive from itself", template.name);
        }
        template.parents.add(values.use(parent, place));
      } while (lexer.take(","));
    }
    template.body.addAll(lets);
    if (!lexer.take(";")) {
      lexer.expect("{");
      while (!lexer.take("}")) {
        template.body.add(item(template));
        lexer.expect(";");
      }
    }
  }

  private static boolean derives(Template template, Template ancestor) {
    return template == ancestor
        || (ancestor.isAnnounced
            && template.parents.stream().anyMatch(parent -> derives(parent.template(), ancestor)));
  }

  private Statement item(Template template) {
    if (lexer.is("assert") || lexer.is("dump")) {
      Statement check = check();
      return Statement.of(scope -> scope.def().afterwards.add(() -> check.run(scope)));
    }
    if (lexer.take("defvar")) {
      return local();
    }
    if (lexer.take("let")) {
      if (lexer.kind() == Lexer.Kind.WORD && !template.hasField(lexer.text())) {
        throw lexer.place().error("there is no field '%s' to set", lexer.text());
      }
      return let("{", "}");
    }
    return field(template);
  }

  /** A field that is declared again keeps its type. */
  private Statement field(Template template) {
    boolean marked = lexer.take("field");
    FieldType type = values.type();
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "the name of a field");
    template.fields.add(name);
    Expr value = lexer.take("=") ? values.value() : _ -> Unset.VALUE;
    return Statement.of(scope -> {
      Map<String, Lazy> fields = scope.def().fields;
      Lazy earlier = fields.get(name);
      fields.put(
          name,
          new Lazy(
              name, earlier == null ? type : earlier.type, place, value, scope, workshop.depth));
      if (marked && earlier == null) {
        scope.def().marked.add(name);
      }
    });
  }

  /** What follows {@code defvar}, anywhere but at the top of a file. */
  Statement local() {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "the name of a variable");
    lexer.expect("=");
    names.sawName = false;
    Expr value = values.value();
    Variable variable = new Variable(name, names.sawName);
    names.add(variable);
    return scope -> scope.with(variable, new Lazy(name, null, place, value, scope, workshop.depth));
  }

  /** A field and its new value, or that of the bits which stand between two marks. */
  Statement let(String open, String close) {
    Place place = lexer.place();
    String name = lexer.take(Lexer.Kind.WORD, "the name of a field");
    Expr positions = lexer.take(open) ? values.positions(close) : null;
    lexer.expect("=");
    Expr value = values.value();
    return Statement.of(scope -> {
      Lazy earlier = scope.def().fields.get(name);
      if (earlier == null) {
        throw place.error("'%s' has no field '%s' to set", scope.def().name(), name);
      }
      Expr whole = positions == null ? value : patch(earlier, positions, value).at(place);
      scope
          .def()
          .fields
          .put(name, new Lazy(name, earlier.type, place, whole, scope, workshop.depth));
    });
  }

  private static Expr patch(Lazy earlier, Expr positions, Expr value) {
    return scope -> {
      if (!(earlier.get() instanceof Bits old)) {
        throw Values.mismatch("a field of bits", earlier.get());
      }
      List<Object> at = Values.list(positions.evaluate(scope)).reversed();
      List<Object> given =
          ((Bits) new FieldType.OfBits(at.size()).require(value.evaluate(scope))).bits();
      List<Object> bits = new ArrayList<>(old.bits());
      for (int i = 0; i < at.size(); i++) {
        Values.at(bits, Values.number(at.get(i)));
        bits.set((int) Values.number(at.get(i)), given.get(i));
      }
      return new Bits(bits);
    };
  }

  /** An {@code assert} or a {@code dump}. */
  Statement check() {
    Place place = lexer.place();
    if (lexer.take("dump")) {
      Expr shown = values.value();
      return Statement.of(scope -> {
        Object value = shown.evaluate(scope);
        place
            .context()
            .report(
                new Diagnostic(
                    Diagnostic.Severity.REMARK,
                    place.location(),
                    value instanceof String text ? text : Operators.describe(value)));
      });
    }
    lexer.expect("assert");
    Expr test = values.value();
    lexer.expect(",");
    Expr message = values.value();
    Expr check =
        scope -> {
          if (Values.number(test.evaluate(scope)) == 0) {
            throw MlirException.of("the assertion fails: %s", Values.text(message.evaluate(scope)));
          }
          return Unset.VALUE;
        };
    return Statement.of(check.at(place)::evaluate);
  }
}
